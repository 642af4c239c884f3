package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.ManifestXml.About;
import dev.defsmith.core.mod.ManifestXml.LoadFolder;
import dev.defsmith.core.mod.ManifestXml.ModsConfigData;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Brings a manifest into the one spelling that the XSD and JAXB know. As in RimWorld, letter case
 * is free, the last of a repeated field counts, and an unknown field does no harm.
 */
final class ManifestFields {
  /** An element under its proper name, with only what its class has a place for. */
  record Field(
      Element element,
      String name,
      Map<String, String> attributes,
      String text,
      List<Field> children) {}

  private record Slot(String name, Class<?> type, boolean repeats) {}

  private static final ClassValue<NavigableMap<String, Slot>> SLOTS =
      new ClassValue<>() {
        @Override
        protected NavigableMap<String, Slot> computeValue(Class<?> type) {
          NavigableMap<String, Slot> slots = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
          for (var field : type.getDeclaredFields()) {
            XmlElement mapping = field.getAnnotation(XmlElement.class);
            if (mapping != null) {
              String name = mapping.name().startsWith("#") ? field.getName() : mapping.name();
              slots.put(
                  name,
                  field.getGenericType() instanceof ParameterizedType list
                      ? new Slot(name, (Class<?>) list.getActualTypeArguments()[0], true)
                      : new Slot(name, field.getType(), false));
            }
          }
          return slots;
        }
      };

  private final Dialect dialect;
  private final Diagnostics out;

  ManifestFields(Dialect dialect, Diagnostics out) {
    this.dialect = dialect;
    this.out = out;
  }

  Field of(Element root, Class<?> type) {
    String name = type.getAnnotation(XmlRootElement.class).name();
    if (dialect == Dialect.DEFSMITH && !root.name().equalsIgnoreCase(name)) {
      out.add(warning(root.origin(), "the root element should be <" + name + ">"));
    }
    return field(root, name, type);
  }

  private Field field(Element element, String name, Class<?> type) {
    NavigableMap<String, Slot> slots = SLOTS.get(type);
    if (slots.isEmpty()) {
      if (element.hasElements()) {
        String message = "<" + element.name() + "> holds only text, not elements";
        out.add(ModFault.INVALID_MANIFEST.in(dialect, element.origin(), message));
      }
      return new Field(element, name, attributes(element, type), element.text(), List.of());
    }
    StringBuilder text = new StringBuilder();
    for (Node child : element.children()) {
      text.append(child instanceof Text ? child.text() : "");
    }
    Slot first = slots.firstEntry().getValue();
    List<Field> children = first.repeats() ? items(element, first) : fields(element, type, slots);
    return new Field(element, name, attributes(element, type), text.toString(), children);
  }

  /** The items of a list, or blocks that are each named for a version. */
  private List<Field> items(Element list, Slot slot) {
    List<Field> items = new ArrayList<>();
    for (Element item : list.elements()) {
      String tag = "<" + item.name() + ">";
      if (slot.name().equals("li") && !item.name().equalsIgnoreCase("li")) {
        out.add(
            warning(item.origin(), tag + " is read as an item of the list").withHelp("write <li>"));
      } else if (!slot.name().equals("li")
          && blockVersion(item).isEmpty()
          && !item.name().equalsIgnoreCase(slot.name())) {
        String other = slot.name().equals("default") ? " or <default>" : "";
        out.add(
            ModFault.INVALID_MANIFEST
                .in(dialect, item.origin(), tag + " names no version of the game")
                .withHelp("put the items in a block such as <v1.0>" + other));
        continue;
      }
      items.add(field(item, slot.name(), slot.type()));
    }
    return items;
  }

  /** The version that a block such as {@code <v1.6>} is for. */
  static Optional<Version> blockVersion(Element block) {
    return block.name().regionMatches(true, 0, "v", 0, 1)
        ? Version.ofFolder(block.name().substring(1))
        : Optional.empty();
  }

  private List<Field> fields(Element parent, Class<?> type, Map<String, Slot> slots) {
    Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    known.addAll(slots.keySet());
    known.addAll(type == About.class ? About.UNUSED : List.of());
    known.addAll(type == ModsConfigData.class ? ModsConfigData.UNUSED : List.of());
    Map<String, Field> fields = new LinkedHashMap<>();
    for (Element child : parent.elements()) {
      Slot slot = slots.get(child.name());
      if (slot != null) {
        Field earlier = fields.put(slot.name(), field(child, slot.name(), slot.type()));
        if (earlier != null) {
          out.add(
              warning(earlier.element().origin(), "<" + slot.name() + "> is ignored here")
                  .withRelated(
                      child.origin(), "it is written again here, and the last one counts"));
        }
      } else if (!known.contains(child.name()) && child.value("IgnoreIfNoMatchingField") == null) {
        unknown(child, parent, known);
      }
    }
    return List.copyOf(fields.values());
  }

  /** Real RimWorld mods hold many fields for other tools, so there only a likely slip is shown. */
  private void unknown(Element field, Element parent, Set<String> known) {
    Optional<String> near =
        Suggestions.closest(field.name(), known)
            .or(() -> Suggestions.closest("mod" + field.name(), known));
    if (near.isPresent() || dialect == Dialect.DEFSMITH) {
      String message = "<" + parent.name() + "> has no field <" + field.name() + ">";
      out.add(
          warning(field.origin(), message + ", so it is ignored")
              .withHelp(
                  near.map(name -> "did you mean <" + name + ">?")
                      .orElse("its fields are " + String.join(", ", known))));
    }
  }

  private Map<String, String> attributes(Element element, Class<?> type) {
    List<String> known = type == LoadFolder.class ? LoadFolder.CONDITIONS : List.of();
    Map<String, String> attributes = new LinkedHashMap<>();
    for (Attribute attribute : element.attributes()) {
      String name = attribute.name();
      if (known.contains(name)) {
        attributes.put(name, attribute.text());
        continue;
      }
      Optional<String> near = Suggestions.closest(name, known);
      if (dialect == Dialect.DEFSMITH && near.filter(name::equalsIgnoreCase).isPresent()) {
        attributes.put(near.orElseThrow(), attribute.text());
      } else if (!name.equals("IgnoreIfNoMatchingField") && !name.matches("xmlns|.*:.*")) {
        out.add(
            warning(
                    attribute.origin(),
                    "<" + element.name() + "> has no attribute " + name + ", so it is ignored")
                .withHelp(near.map(n -> "did you mean " + n + "?").orElse("")));
      }
    }
    return attributes;
  }

  private static Diagnostic warning(Origin origin, String message) {
    return ModFault.MANIFEST_FIELD.warning(origin, message);
  }
}
