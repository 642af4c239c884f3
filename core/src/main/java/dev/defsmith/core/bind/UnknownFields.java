package dev.defsmith.core.bind;

import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.model.Names;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Property.Kind;
import dev.defsmith.schemas.model.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Words the fault of a name that is no field, and guesses which was meant. For one thread. */
final class UnknownFields {
  /** Names that agree in so many first letters are taken for forms of one word. */
  private static final int STEM = 5;

  private record Name(ObjectType type, String name, boolean isAttribute) {}

  private record Guess(@Nullable Property meant, String otherHelp) {}

  private final Trail trail;

  /** Each heir of a parent repeats its slips. */
  private final Map<Name, Guess> guesses = new HashMap<>();

  UnknownFields(Trail trail) {
    this.trail = trail;
  }

  /**
   * The candidate that differs only in case and separators, or else the closest, or one with the
   * same stem.
   */
  static Optional<String> nearest(String typed, List<String> candidates) {
    String bare = typed.replaceAll("[_\\- ]", "");
    return candidates.stream()
        .filter(bare::equalsIgnoreCase)
        .findFirst()
        .or(() -> Suggestions.closest(typed, candidates))
        .or(
            () ->
                candidates.stream()
                    .filter(
                        name ->
                            name.regionMatches(
                                true,
                                0,
                                typed,
                                0,
                                Math.max(STEM, Math.min(name.length(), typed.length()) - 1)))
                    .findFirst());
  }

  /** Reports a child or attribute that is no field, and returns the field that was meant. */
  @Nullable Property report(ObjectType type, Element owner, Node node, String name) {
    boolean isAttribute = node instanceof Attribute;
    String written = isAttribute ? "attribute " + name : "field <" + name + ">";
    Property twin = isAttribute ? type.element(name) : type.attribute(name);
    if (twin != null) {
      String is = isAttribute ? "an element, not an attribute" : "an attribute, not an element";
      trail.fail(
          BindFault.MISPLACED_FIELD,
          node,
          name + " of " + type.name() + " is " + is,
          "write " + example(twin, owner, node));
      return twin;
    }
    Guess guess =
        guesses.computeIfAbsent(
            new Name(type, name, isAttribute),
            key -> new Guess(meant(type, name), otherHelp(type, name, isAttribute)));
    Property meant = guess.meant();
    String help;
    if (node instanceof Element inner
        && inner.name().equals(owner.name())
        && inner.attribute(Ids.ID) != null) {
      help = "close the def above with </" + name + "> first";
    } else if (meant != null) {
      boolean samePlace = (meant.kind() == Kind.ATTRIBUTE) == isAttribute;
      String shown = isAttribute ? meant.name() : meant.spelling();
      help = "did you mean " + (samePlace ? shown : example(meant, owner, node)) + "?";
    } else {
      help = guess.otherHelp();
    }
    trail.fail(BindFault.UNKNOWN_FIELD, node, type.name() + " has no " + written, help);
    return meant;
  }

  private static @Nullable Property meant(ObjectType type, String name) {
    List<String> names = Lists.transform(type.properties(), Property::name);
    for (Property property : type.properties()) {
      if (property.field().getName().equalsIgnoreCase(name)) {
        return property;
      }
    }
    return nearest(name, names)
        .map(near -> type.properties().get(names.indexOf(near)))
        .orElse(null);
  }

  static String otherHelp(ObjectType type, String name, boolean isAttribute) {
    List<String> steering = Names.steering(Def.class.isAssignableFrom(type.raw()));
    Optional<String> near = nearest(name, steering);
    if (near.isPresent() && (isAttribute || near.get().equals(name))) {
      return "did you mean the attribute " + near.get() + "?";
    }
    // A long list is cut short, so the fields of the class itself come before those above it.
    List<String> fields =
        type.properties().stream()
            .filter(field -> !field.isInHeader() && field.kind() != Kind.TEXT)
            .sorted(Comparator.comparing(field -> -depth(field.field().getDeclaringClass())))
            .map(Property::spelling)
            .toList();
    return fields.isEmpty() ? "remove it" : "it takes " + Words.oneOf(fields);
  }

  private static int depth(Class<?> type) {
    return type.getSuperclass() == null ? 0 : 1 + depth(type.getSuperclass());
  }

  private static String example(Property field, Element owner, Node written) {
    String text = written.text();
    boolean isShort = field.shape().isText() && text.matches("[^<&\"\\n]{1,40}");
    String value = isShort ? text : "...";
    return field.kind() == Kind.ATTRIBUTE
        ? "<" + owner.name() + " " + field.name() + "=\"" + value + "\">"
        : "<" + field.name() + ">" + value + "</" + field.name() + ">";
  }
}
