package dev.defsmith.schemas.model;

import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefItems;
import dev.defsmith.schemas.DefRequired;
import dev.defsmith.schemas.model.Property.Kind;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlValue;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads where a field stands in XML, and checks that it can stand there.
 *
 * @param earlier the properties of the owner so far
 */
record PropertyReader(TypeModel model, Type owner, boolean isDef, List<Property> earlier) {
  Property read(Field field) throws ClassFault {
    Property property = property(field);
    checkSettable(field);
    checkName(property);
    checkShape(property);
    return property;
  }

  private Property property(Field field) throws ClassFault {
    XmlAttribute attribute = field.getAnnotation(XmlAttribute.class);
    XmlElement element = field.getAnnotation(XmlElement.class);
    DefDefault fallback = field.getAnnotation(DefDefault.class);
    boolean required = field.isAnnotationPresent(DefRequired.class);
    String defaultText = fallback == null ? null : fallback.value();
    String name = "##default";
    List<Kind> kinds = new ArrayList<>();
    if (attribute != null) {
      kinds.add(Kind.ATTRIBUTE);
      name = attribute.name();
      required |= attribute.required();
    }
    if (element != null) {
      kinds.add(Kind.ELEMENT);
      name = element.name();
      required |= element.required();
      defaultText = element.defaultValue().equals("\0") ? defaultText : element.defaultValue();
    }
    if (field.isAnnotationPresent(XmlValue.class)) {
      kinds.add(Kind.TEXT);
    }
    if (field.isAnnotationPresent(DefItems.class)) {
      kinds.add(Kind.ITEMS);
      name = "li";
    }
    if (kinds.size() > 1) {
      throw new ClassFault(
          "has more than one place in the XML",
          "keep one of @XmlAttribute, @XmlElement, @XmlValue and @DefItems");
    }
    if (required && defaultText != null) {
      throw new ClassFault("is required and also has a default", "remove one of the two");
    }
    return new Property(
        earlier.size(),
        name.equals("##default") ? Property.pascalCase(field.getName()) : name,
        kinds.isEmpty() ? Kind.ELEMENT : kinds.get(0),
        new ShapeReader(model, owner, field).read(),
        required,
        defaultText,
        JavaTypes.empty(field.getType()),
        field);
  }

  /** Nothing that reflection shows tells whether the compiler put a constant in a field's place. */
  private static void checkSettable(Field field) throws ClassFault {
    boolean canBeConstant = field.getType().isPrimitive() || field.getType() == String.class;
    if (canBeConstant
        && Modifier.isFinal(field.getModifiers())
        && !field.getDeclaringClass().isRecord()) {
      throw new ClassFault(
          "is final, so the class may never see the value from XML",
          "remove final, make it transient, or use a record");
    }
  }

  private void checkName(Property property) throws ClassFault {
    String name = property.name();
    boolean isAttribute = property.kind() == Kind.ATTRIBUTE;
    String rename = "rename it, or set name in @" + (isAttribute ? "XmlAttribute" : "XmlElement");
    if (!Names.isXmlName(name)) {
      throw new ClassFault("has the name " + Words.quote(name) + ", which XML forbids", rename);
    }
    if (isAttribute && (name.equals("class") || Names.steering(isDef).contains(name))) {
      throw new ClassFault("is the attribute " + name + ", which the loader reads itself", rename);
    }
    for (Property other : earlier) {
      boolean sharesPlace = (other.kind() == Kind.ATTRIBUTE) == isAttribute;
      if (sharesPlace && other.name().equals(name)) {
        throw new ClassFault(
            "is written " + other.spelling() + ", as is " + other.field().getName(), rename);
      }
      if (sharesPlace && (other.kind() == Kind.TEXT || property.kind() == Kind.TEXT)) {
        throw new ClassFault(
            "cannot stand beside " + other.field().getName(),
            "a class with an @XmlValue can have only attributes besides");
      }
    }
  }

  private static void checkShape(Property property) throws ClassFault {
    Shape shape = property.shape().written();
    boolean fitsText = Texts.fits(shape);
    if (property.kind() == Kind.ITEMS && !(property.shape() instanceof Shape.ListOf)) {
      throw new ClassFault("has @DefItems but is no list", "declare it as a List or Set");
    }
    if ((property.kind() == Kind.ATTRIBUTE || property.kind() == Kind.TEXT) && !fitsText) {
      throw new ClassFault(
          "must be one text, but is " + shape.describe(),
          "make it an element, or give its class a @FromText method");
    }
    if (property.kind() != Kind.ELEMENT
        && property.kind() != Kind.ITEMS
        && shape instanceof Shape.ListOf list) {
      Patterns.refuse(list.item(), "items that share one text");
    }
    String text = property.defaultText();
    if (text == null) {
      return;
    }
    if (!fitsText && !(text.isEmpty() && shape instanceof Nested nested && !nested.needsClass())) {
      throw new ClassFault(
          "has a default, but is " + shape.describe(),
          "only a text value can have one, or an object of a concrete class the empty one");
    }
    try {
      if (shape instanceof Scalar scalar) {
        scalar.parse(text);
      }
    } catch (BadText e) {
      throw new ClassFault(
          "has the default " + Words.quote(text) + ", but takes " + shape.describe(),
          e.help().isEmpty() ? "correct the default" : e.help());
    }
  }
}
