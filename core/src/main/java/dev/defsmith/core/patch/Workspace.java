package dev.defsmith.core.patch;

import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Vocabulary;
import dev.defsmith.core.xpath.Document;
import dev.defsmith.core.xpath.Selector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The document that patches work on. It serves later loads too, while names mean the same. */
final class Workspace {
  final Document document;
  final Selector selector;
  private final ModList mods;
  private final Vocabulary vocabulary;

  Workspace(List<Element> defs, XmlContext context) {
    this.mods = context.mods();
    this.vocabulary = context.vocabulary();
    this.document = new Document(defs, context.ids()::qualify);
    this.selector = new Selector(document, this::refersTo);
  }

  private boolean refersTo(Node node, String id) {
    if (!(node instanceof Element element)) {
      return means(node.text(), node.mod(), id);
    }
    return means(element.name(), node.mod(), id)
        || (!element.hasElements() && means(element.text(), element.textMod(), id));
  }

  /** No field's type is known yet, so a name is looked up among the types that have the id. */
  private boolean means(String name, String writer, String id) {
    if (!name.endsWith(Ids.shortPart(id))) {
      return false;
    }
    for (Element sought : selector.defsWith(Ids.ID, id)) {
      String type = vocabulary.defType(sought);
      Lookup<Element> meant =
          mods.resolve(writer, name, (mod, shortName) -> find(type, mod + "." + shortName));
      if (meant instanceof Lookup.Found<Element> found && found.fullName().equals(id)) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Element find(String type, String id) {
    return selector.defsWith(Ids.ID, id).stream()
        .filter(def -> vocabulary.defType(def).equals(type))
        .findFirst()
        .orElse(null);
  }
}
