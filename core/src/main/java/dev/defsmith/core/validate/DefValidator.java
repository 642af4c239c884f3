package dev.defsmith.core.validate;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.schemas.export.StrictXsd;
import dev.defsmith.schemas.model.Chars;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import dev.defsmith.schemas.model.Property.Kind;
import dev.defsmith.schemas.model.Shape;
import dev.defsmith.schemas.model.Whole;
import dev.defsmith.schemas.model.Words;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.validation.ValidatorHandler;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Feeds defs to the JDK's validator as one endless document, which is far quicker than one for
 * each, and puts what it finds in our words. For one thread.
 */
public final class DefValidator {
  private static final String XSI = XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI;

  private final Types types;
  private final StrictXsd xsd;
  private final ValidatorHandler handler;
  private final AttributesImpl attributes = new AttributesImpl();
  private final List<String> errors = new ArrayList<>();

  /** Subtrees that defs share and that passed, with the shape that they passed as. */
  private final IdentityHashMap<Element, Shape> passed = new IdentityHashMap<>();

  private char[] buffer = new char[256];
  private List<Violation> found = new ArrayList<>();
  private @Nullable Origin start;
  private boolean hasFaults;

  /** A fault and the node that has it. */
  public record Violation(Node node, Diagnostic diagnostic) {}

  DefValidator(Types types, StrictXsd xsd, ValidatorHandler handler) {
    this.types = types;
    this.xsd = xsd;
    this.handler = handler;
    handler.setErrorHandler(
        new DefaultHandler() {
          @Override
          public void error(SAXParseException e) {
            errors.add(String.valueOf(e.getMessage()));
          }
        });
    try {
      // Our types have no keys, ids or entities, and nothing reads the typed result.
      String features = "http://apache.org/xml/features/validation/";
      handler.setFeature(features + "identity-constraint-checking", false);
      handler.setFeature(features + "id-idref-checking", false);
      handler.setFeature(features + "unparsed-entity-checking", false);
      handler.setFeature(features + "schema/augment-psvi", false);
      handler.startDocument();
      handler.startPrefixMapping("xs", XMLConstants.W3C_XML_SCHEMA_NS_URI);
      handler.startElement("", "Defs", "Defs", attributes);
    } catch (SAXException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * What is wrong with one def.
   *
   * @param hasFaults whether the binder refused it; its words then stand, and only patterns, which
   *     it does not check, are reported
   */
  public List<Violation> validate(Element def, Nested shape, boolean hasFaults) {
    this.hasFaults = hasFaults;
    this.start = def.origin();
    try {
      element(DefSchema.DEF, def, shape, true);
    } catch (SAXException e) {
      throw new IllegalStateException(e);
    }
    if (found.isEmpty()) {
      return List.of();
    }
    List<Violation> violations = found;
    found = new ArrayList<>();
    return violations;
  }

  /**
   * @param isUndeclared whether the schema does not give this element's type
   */
  private void element(String name, Element element, Shape declared, boolean isUndeclared)
      throws SAXException {
    Shape shape = declared.written();
    attributes.clear();
    if (shape instanceof Nested place) {
      object(name, element, place, isUndeclared);
      return;
    }
    if (isUndeclared) {
      setType(xsd.typeName(shape));
    }
    handler.startElement("", name, name, attributes);
    if (shape instanceof Shape.ListOf list) {
      for (int i = 0; i < element.childCount(); i++) {
        if (element.child(i) instanceof Element item && item.name().equals("li")) {
          optional("li", item, list.item(), false);
        }
      }
    } else if (shape instanceof Shape.MapOf map) {
      for (int i = 0; i < element.childCount(); i++) {
        if (element.child(i) instanceof Element entry) {
          Element value = entry.name().equals("li") ? entry.child("Value") : entry;
          if (value != null) {
            optional("li", value, map.value(), true);
          }
        }
      }
    } else if (!(shape instanceof Shape.Raw)) {
      characters(text(element, shape));
    }
    handler.endElement("", name, name);
    report(element, element.name(), shape);
  }

  private void object(String name, Element element, Nested place, boolean isUndeclared)
      throws SAXException {
    ObjectType type = types.typeOf(element, place);
    String typeName = type == null ? null : xsd.typeName(type);
    if (type == null || typeName == null) {
      return;
    }
    if (isUndeclared || !typeName.equals(xsd.typeName(place))) {
      setType(typeName);
    }
    for (int i = 0; i < element.attributeCount(); i++) {
      Attribute attribute = element.attribute(i);
      Property field = type.attribute(attribute.name());
      if (field != null) {
        String value = text(attribute, field.shape().written());
        attributes.addAttribute("", field.name(), field.name(), "CDATA", value);
      }
    }
    handler.startElement("", name, name, attributes);
    if (!errors.isEmpty()) {
      reportAttributes(element, type);
    }
    for (int i = 0; i < element.childCount(); i++) {
      if (element.child(i) instanceof Element child) {
        Property field = type.element(child.name());
        if (field != null && field.required() && field.kind() == Kind.ELEMENT) {
          element(field.name(), child, field.shape(), false);
        } else if (field != null) {
          optional(field.name(), child, field.elementShape(), false);
        }
      }
    }
    Property value = type.text();
    if (value != null) {
      characters(text(element, value.shape().written()));
    }
    handler.endElement("", name, name);
    report(element, element.name(), value == null ? place : value.shape().written());
  }

  /** Feeds an element that may be left out, unless another def shares it and it passed there. */
  private void optional(String name, Element element, Shape shape, boolean isUndeclared)
      throws SAXException {
    boolean isShared = isFromElsewhere(element);
    if (isShared && passed.get(element) == shape) {
      return;
    }
    int before = found.size();
    element(name, element, shape, isUndeclared);
    if (isShared && !hasFaults && found.size() == before) {
      passed.put(element, shape);
    }
  }

  /** A quick guess that spares most elements the table: a parent is in another file, or above. */
  private boolean isFromElsewhere(Element element) {
    Origin def = requireNonNull(start);
    return element.source() != def.source() || element.origin().line() < def.line();
  }

  private static String text(Node node, Shape shape) {
    return shape instanceof Whole && node.isComputed() ? Whole.round(node.text()) : node.text();
  }

  private void setType(@Nullable String name) {
    if (name != null) {
      attributes.addAttribute(XSI, "type", "xsi:type", "CDATA", name);
    }
  }

  private void characters(String text) throws SAXException {
    if (text.length() > buffer.length) {
      buffer = new char[text.length()];
    }
    text.getChars(0, text.length(), buffer, 0);
    handler.characters(buffer, 0, text.length());
  }

  /**
   * Of the two messages for a bad attribute, the second has its value and name, in any language.
   */
  private void reportAttributes(Element element, ObjectType type) {
    List<String> messages = List.copyOf(errors);
    int before = found.size();
    errors.clear();
    for (Attribute attribute : element.attributes()) {
      Property field = type.attribute(attribute.name());
      String value = Pattern.quote(attribute.text().replaceAll("\\s+", " "));
      String name = Pattern.quote(attribute.name());
      Pattern about = Pattern.compile("[\"']" + name + "[\"']");
      Pattern with = Pattern.compile("[\"']" + value + "[\"']");
      for (int i = 1; field != null && i < messages.size(); i++) {
        String message = messages.get(i).replaceAll("\\s+", " ");
        if (message.startsWith("cvc-attribute")
            && about.matcher(message).find()
            && with.matcher(message).find()) {
          errors.add(messages.get(i - 1));
          report(attribute, attribute.name(), field.shape().written());
        }
      }
    }
    if (found.size() == before) {
      errors.addAll(messages);
      report(element, element.name(), new Shape.Raw());
    }
  }

  private void report(Node node, String field, Shape shape) {
    if (errors.isEmpty()) {
      return;
    }
    String name = node instanceof Element ? "<" + field + ">" : field;
    boolean isPattern = errors.get(0).startsWith("cvc-pattern-valid");
    errors.clear();
    if (isPattern && shape instanceof Chars chars) {
      String message = Words.quote(node.text()) + " does not match the pattern of " + name;
      Diagnostic error = SchemaFault.PATTERN_MISMATCH.error(node.origin(), message);
      found.add(new Violation(node, error.withHelp("write " + chars.describe())));
    } else if (!hasFaults) {
      Diagnostic error =
          SchemaFault.SCHEMA_VIOLATION.error(node.origin(), name + " does not fit its class's XSD");
      found.add(new Violation(node, error.withHelp("compare it with `defsmith schema`")));
    }
  }
}
