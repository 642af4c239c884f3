package dev.defsmith.core.rules;

import com.google.common.collect.ImmutableList;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the form of one rule, as {@code rules.xsd} states it, and words each slip. */
final class RuleReader {
  private static final String HELP = "Help";
  private static final List<String> FIELDS = List.of("Select", "Assert", "Message", HELP);
  private static final List<String> ATTRIBUTES =
      List.of("Id", "Severity", Requirements.ALL, Requirements.ANY);

  private final Element xml;
  private final Diagnostics out;
  private final Map<String, Element> fields = new HashMap<>();

  /** The fields that the author tried to write, rightly or not. */
  private final Set<String> attempted = new HashSet<>();

  private boolean isSound = true;

  private RuleReader(Element xml, Diagnostics out) {
    this.xml = xml;
    this.out = out;
  }

  static Optional<Rule> read(Element xml, Diagnostics out) {
    return Optional.ofNullable(new RuleReader(xml, out).read());
  }

  private @Nullable Rule read() {
    if (!xml.name().equals("Rule")) {
      fail(xml, "<Rules> cannot hold <" + xml.name() + ">", "write <Rule>");
      return null;
    }
    xml.attributes().forEach(this::checkAttribute);
    xml.children().forEach(this::take);
    for (String field : FIELDS) {
      if (!field.equals(HELP) && !attempted.contains(field)) {
        fail(
            xml,
            "this rule has no <" + field + ">",
            "a rule needs <Select>, <Assert> and <Message>");
      }
    }
    Severity severity = severity();
    return isSound
        ? new Rule(
            xml, severity, field("Select"), field("Assert"), field("Message"), fields.get(HELP))
        : null;
  }

  private Element field(String name) {
    return Objects.requireNonNull(fields.get(name));
  }

  private void checkAttribute(Attribute attribute) {
    if (!ATTRIBUTES.contains(attribute.name())) {
      unknown(attribute, attribute.name(), "attribute " + attribute.name());
    }
  }

  private void take(Node child) {
    if (!(child instanceof Element field)) {
      fail(child, "this text stands directly in <Rule>", "move it into <Message>, or remove it");
      return;
    }
    String tag = "<" + field.name() + ">";
    attempted.add(field.name());
    if (!FIELDS.contains(field.name())) {
      unknown(field, field.name(), tag);
    } else if (fields.put(field.name(), field) != null) {
      fail(field, "this rule already has " + tag, "join them, or write a second rule");
    } else if (field.hasElements() || field.attributeCount() > 0) {
      fail(field, tag + " holds only text", "write < as &lt;, or put the text in <![CDATA[ ]]>");
    } else if (field.text().isBlank()) {
      fail(field, tag + " is empty", field.name().equals(HELP) ? "remove it" : "fill it in");
    }
  }

  private void unknown(Node node, String name, String words) {
    List<String> all = ImmutableList.<String>builder().addAll(FIELDS).addAll(ATTRIBUTES).build();
    String meant = all.contains(name) ? name : Suggestions.closest(name, all).orElse("");
    attempted.add(meant);
    String spelling = FIELDS.contains(meant) ? "the element <" + meant + ">" : meant + "=\"...\"";
    fail(
        node,
        "a rule has no " + words,
        meant.isEmpty()
            ? "it has <Select>, <Assert>, <Message> and <Help>, and the attributes Id and Severity"
            : "did you mean " + spelling + "?");
  }

  private Severity severity() {
    Attribute written = xml.attribute("Severity");
    if (written == null) {
      return Severity.ERROR;
    }
    for (Severity severity : Severity.values()) {
      if (severity.name().equalsIgnoreCase(written.text())) {
        return severity;
      }
    }
    fail(written, "Severity cannot be \"" + written.text() + "\"", "write Error, Warning or Note");
    return Severity.ERROR;
  }

  private void fail(Node node, String message, String help) {
    isSound = false;
    out.add(RuleFault.BAD_RULE.error(node.origin(), message).withHelp(help));
  }
}
