package dev.defsmith.core.validate;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.validate.Feed.Verdict;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.schemas.model.Chars;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Property.Kind;
import dev.defsmith.schemas.model.Scalar;
import dev.defsmith.schemas.model.Shape;
import dev.defsmith.schemas.model.Whole;
import dev.defsmith.schemas.model.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes defs through the XSD, and puts what it finds in our words. Like the binder, it passes over
 * an element that has no place where it stands. For one thread.
 */
public final class DefValidator {
  private final DefSchema schema;
  private final Feed feed;
  private final List<Violation> found = new ArrayList<>();
  private boolean hasFaults;

  /** For texts by themselves, as the other feed can be in the middle of an element. */
  private @Nullable Feed texts;

  public DefValidator(DefSchema schema) {
    this.schema = schema;
    this.feed = schema.newFeed();
  }

  /** Whether all defs that the samples were taken from are valid. */
  public boolean passes(Samples samples) {
    for (Map.Entry<Scalar, Map<String, Object>> values : samples.values.entrySet()) {
      for (String text : values.getValue().keySet()) {
        if (check(text, values.getKey()) != Verdict.VALID) {
          return false;
        }
      }
    }
    for (Element def : samples.defs) {
      if (!validate(def, false).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  /**
   * What is wrong with one def.
   *
   * @param hasFaults whether the binder refused it; its words then stand, and only patterns, which
   *     it does not check, are reported
   */
  public List<Violation> validate(Element def, boolean hasFaults) {
    Types.DefType type = schema.types.findDefType(def).value();
    this.hasFaults = hasFaults;
    found.clear();
    if (type != null) {
      object(DefSchema.DEF, def, type.shape(), true);
    }
    return List.copyOf(found);
  }

  /**
   * @param isUndeclared whether the schema does not give this element's type
   */
  private void element(String name, Element element, Shape declared, boolean isUndeclared) {
    Shape shape = declared.written();
    if (shape instanceof Nested place) {
      object(name, element, place, isUndeclared);
      return;
    } else if (shape.isText() && element.hasElements()) {
      return;
    }
    feed.type(isUndeclared ? schema.xsd.typeName(shape) : null);
    feed.start(name);
    if (shape instanceof Shape.ListOf list) {
      for (Element item : element.elements()) {
        if (item.name().equals("li")) {
          element("li", item, list.item(), false);
        }
      }
    } else if (shape instanceof Shape.MapOf map) {
      for (Element entry : element.elements()) {
        boolean isLong = entry.name().equals("li");
        Element value = isLong ? entry.child("Value") : entry;
        if (value != null && (!isLong || (entry.childCount() == 2 && entry.child("Key") != null))) {
          element("li", value, map.value(), true);
        }
      }
    } else if (!(shape instanceof Shape.Raw)) {
      feed.text(text(element, shape));
    }
    feed.end(name);
    report(feed.verdict(), element, shape);
  }

  private void object(String name, Element element, Nested place, boolean isUndeclared) {
    ObjectType type = schema.types.typeOf(element, place);
    String typeName = type == null ? null : schema.xsd.typeName(type);
    if (type == null || typeName == null) {
      return;
    }
    feed.type(isUndeclared || !typeName.equals(schema.xsd.typeName(place)) ? typeName : null);
    for (Attribute attribute : element.attributes()) {
      Property field = type.attribute(attribute.name());
      if (field != null) {
        feed.attribute(field.name(), text(attribute, field.shape().written()));
      }
    }
    feed.start(name);
    reportAttributes(feed.verdict(), element, type);
    BitSet seen = new BitSet();
    for (Element child : element.elements()) {
      Property field = type.element(child.name());
      if (field != null && (field.kind() == Kind.ITEMS || !seen.get(field.index()))) {
        seen.set(field.index());
        element(field.name(), child, field.elementShape(), false);
      }
    }
    Property value = type.text();
    Shape content = value == null ? place : value.shape().written();
    if (value != null && !element.hasElements()) {
      feed.text(text(element, content));
    }
    feed.end(name);
    report(feed.verdict(), element, content);
  }

  private static String text(Node node, Shape shape) {
    return shape instanceof Whole && node.isComputed() ? Whole.round(node.text()) : node.text();
  }

  private Verdict check(String text, Shape shape) {
    String type = schema.xsd.typeName(shape);
    if (type == null) {
      return Verdict.VALID; // an item of a list with commas, which the XSD takes as one string
    }
    texts = texts == null ? schema.newFeed() : texts;
    texts.type(type);
    texts.start(DefSchema.DEF);
    texts.text(text);
    texts.end(DefSchema.DEF);
    return texts.verdict();
  }

  /** A verdict is on the whole start tag, so each attribute is tried by itself. */
  private void reportAttributes(Verdict verdict, Element element, ObjectType type) {
    if (verdict == Verdict.VALID) {
      return;
    }
    int before = found.size();
    for (Attribute attribute : element.attributes()) {
      Property field = type.attribute(attribute.name());
      if (field != null) {
        Shape shape = field.shape().written();
        report(check(text(attribute, shape), shape), attribute, shape);
      }
    }
    if (found.size() == before) {
      report(verdict, element, new Shape.Raw());
    }
  }

  private void report(Verdict verdict, Node node, Shape shape) {
    if (verdict == Verdict.PATTERN_MISMATCH && shape instanceof Chars chars) {
      String message =
          Words.quote(node.text()) + " does not match the pattern of " + node.spelling();
      Diagnostic error = SchemaFault.PATTERN_MISMATCH.error(node.origin(), message);
      found.add(new Violation(node, error.withHelp("write " + chars.describe())));
    } else if (verdict != Verdict.VALID && !hasFaults) {
      String message = node.spelling() + " does not fit its class's XSD";
      Diagnostic error = SchemaFault.SCHEMA_VIOLATION.error(node.origin(), message);
      found.add(new Violation(node, error.withHelp("compare it with `defsmith schema`")));
    }
  }
}
