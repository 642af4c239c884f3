package dev.defsmith.core.patch;

import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import java.util.List;
import java.util.function.Function;

/**
 * Tells which def a short or full name means, before any field's type is known: among the defs of
 * the types that have the sought id, by the one rule for names.
 */
record DefReferences(XmlContext context, Function<String, List<Element>> defsWithId) {
  boolean refersTo(Node node, String id) {
    if (!(node instanceof Element element)) {
      return means(node.text(), node.mod(), id);
    }
    return means(element.name(), node.mod(), id)
        || (element.childCount() == 1
            && element.child(0) instanceof Text text
            && means(text.text(), text.mod(), id));
  }

  private boolean means(String name, String writer, String id) {
    if (!name.endsWith(Ids.shortPart(id))) {
      return false;
    }
    for (Element sought : defsWithId.apply(id)) {
      String type = context.vocabulary().defType(sought);
      Lookup<Element> meant =
          context
              .mods()
              .resolve(
                  writer,
                  name,
                  (mod, shortName) ->
                      defsWithId.apply(mod + "." + shortName).stream()
                          .filter(def -> context.vocabulary().defType(def).equals(type))
                          .findFirst()
                          .orElse(null));
      if (meant instanceof Lookup.Found<Element> found && found.fullName().equals(id)) {
        return true;
      }
    }
    return false;
  }
}
