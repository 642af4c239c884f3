package dev.defsmith.core.patch;

import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xpath.Document;
import dev.defsmith.core.xpath.Selector;
import java.util.List;

/** The document that patches work on. It serves later loads too, while names mean the same. */
final class Workspace {
  final Document document;
  final Selector selector;

  Workspace(List<Element> defs, XmlContext context) {

    this.document = new Document(defs, context.ids()::qualify);
    this.selector =
        new Selector(
            document, new DefReferences(context.mods(), context.vocabulary(), this::defsWithId));
  }

  private List<Element> defsWithId(String id) {
    return selector.defsWith(Ids.ID, id);
  }
}
