package dev.defsmith.core.patch;

import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Vocabulary;
import dev.defsmith.core.xpath.References;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells which def, def type or class a short or full name means, by the one rule for names. */
public record DefReferences(
    ModList mods, Vocabulary vocabulary, Function<String, List<Element>> defsWithId)
    implements References {
  @Override
  public boolean refersTo(Node node, String id) {
    if (node instanceof Attribute type && type.name().equals("Class")) {
      return type.text().equals(id) || vocabulary.className(type).equals(id);
    }
    if (!(node instanceof Element element)) {
      return means(node.text(), node.mod(), id);
    }
    return (id.endsWith(element.name()) && vocabulary.defType(element).equals(id))
        || means(element.name(), node.mod(), id)
        || (!element.hasElements() && means(element.text(), element.textMod(), id));
  }

  /** No field's type is known yet, so a name is looked up among the types that have the id. */
  public boolean means(String name, String writer, String id) {
    if (!name.endsWith(Ids.shortPart(id))) {
      return false;
    }
    for (Element sought : defsWithId.apply(id)) {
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
    return defsWithId.apply(id).stream()
        .filter(def -> vocabulary.defType(def).equals(type))
        .findFirst()
        .orElse(null);
  }
}
