package dev.defsmith.schemas.export;

import static java.util.Objects.requireNonNull;

import dev.defsmith.schemas.model.Choice;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Shape;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A Markdown page of every def type, every class that can stand in one, and their fields. */
public final class Reference {
  private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&#~!]");

  private final Catalog catalog;
  private final Map<String, ObjectType> classes = new LinkedHashMap<>();
  private final Map<String, List<ObjectType>> kinds = new LinkedHashMap<>();
  private final Deque<String> unwritten = new ArrayDeque<>();
  private final Map<String, String> sections = new TreeMap<>();

  private Reference(Catalog catalog) {
    this.catalog = catalog;
  }

  public static String of(Catalog catalog) {
    return new Reference(catalog).write();
  }

  private String write() {
    StringBuilder page =
        new StringBuilder(
            """
            # Def reference

            Every def also has `Id="..."`, `<FormerIds>` and `<ExtendedData>`.

            | Def type | Meaning |
            |---|---|
            """);
    for (Nested type : new TreeMap<>(catalog.defTypes()).values()) {
      if (type.needsClass()) {
        continue;
      }
      page.append("| ").append(link(type)).append(" | ").append(text(type.own().doc()));
      page.append(" |\n");
      for (Property field : type.own().properties()) {
        if (field.isInHeader()) {
          describe(field.shape());
        }
      }
    }
    while (!unwritten.isEmpty()) {
      String name = unwritten.remove();
      sections.put(name, table(requireNonNull(classes.get(name))));
    }
    kinds.forEach(
        (name, types) -> {
          List<String> links = types.stream().map(this::link).sorted().toList();
          sections.put(name, "`Class` names one of: " + String.join(", ", links) + ".\n");
        });
    sections.forEach((name, body) -> page.append("\n## " + text(name) + "\n\n" + body));
    return page.toString();
  }

  private String table(ObjectType type) {
    StringBuilder rows = new StringBuilder();
    for (Property field : type.properties()) {
      if (!field.isInHeader()) {
        String spelling =
            field.kind() == Property.Kind.TEXT ? "its text" : "`" + field.spelling() + "`";
        String fallback = field.required() ? "**required**" : text(type.defaultOf(field));
        List<String> cells =
            List.of(spelling, describe(field.shape()), fallback, text(field.doc()));
        rows.append("| ").append(String.join(" | ", cells)).append(" |\n");
      }
    }
    return (type.doc().isEmpty() ? "" : text(type.doc()) + "\n\n")
        + (rows.isEmpty()
            ? "It has no fields.\n"
            : "| Field | Takes | Default | Meaning |\n|---|---|---|---|\n" + rows);
  }

  private String describe(Shape declared) {
    Shape shape = declared.written();
    if (shape instanceof Nested place) {
      return link(place);
    } else if (shape instanceof Shape.ListOf list) {
      return "a list, each item " + describe(list.item());
    } else if (shape instanceof Shape.MapOf map) {
      return "a map from " + describe(map.key()) + " to " + describe(map.value());
    } else if (shape instanceof Choice choice) {
      return "one of " + text(String.join(", ", choice.choices()));
    }
    return text(shape.describe());
  }

  private String link(Nested place) {
    List<ObjectType> types = catalog.choices(place);
    List<String> links = types.stream().map(this::link).toList();
    if (types.isEmpty() || (types.size() == 1 && !place.needsClass())) {
      return links.isEmpty() ? text(place.describe()) : links.get(0);
    }
    String name = "Any " + place.name();
    for (int n = 2; !kinds.getOrDefault(name, types).equals(types); n++) {
      name = "Any " + place.name() + " " + n;
    }
    kinds.put(name, types);
    return place.needsClass() ? link(name) : link(place.own()) + " or " + link(name);
  }

  private String link(ObjectType type) {
    String name = catalog.fullName(type);
    for (int n = 2; !classes.getOrDefault(name, type).equals(type); n++) {
      name = catalog.fullName(type) + " " + n;
    }
    if (classes.put(name, type) == null) {
      unwritten.add(name);
    }
    return link(name);
  }

  private static String link(String heading) {
    String anchor = heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N} _-]", "");
    return "[" + text(heading) + "](#" + anchor.replace(' ', '-') + ")";
  }

  /** A mod's text stays text. */
  private static String text(String text) {
    return MARKUP.matcher(text.replaceAll("\\s+", " ")).replaceAll("\\\\$0");
  }
}
