package dev.defsmith.schemas.model;

import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefItems;
import dev.defsmith.schemas.DefRequired;
import dev.defsmith.schemas.model.Property.Kind;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlTransient;
import jakarta.xml.bind.annotation.XmlValue;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the model of one class, and finds all that is wrong with the class. */
final class TypeReader {
  /** The loader reads these attributes itself and takes them off. */
  private static final Set<String> RESERVED =
      Set.of("Class", "class", "Inherit", "MayRequire", "MayRequireAnyOf", "Key", "Remove");

  private static final Set<String> RESERVED_ON_DEFS = Set.of("Name", "ParentName", "Abstract");

  private final TypeModel model;
  private final Type type;
  private final Class<?> raw;
  private final boolean isDef;
  private final List<Property> properties = new ArrayList<>();
  private final List<ClassFault> faults = new ArrayList<>();

  TypeReader(TypeModel model, Type type, Class<?> raw) {
    this.model = model;
    this.type = type;
    this.raw = raw;
    this.isDef = Def.class.isAssignableFrom(raw);
  }

  ObjectType read() {
    Factory factory = null;
    try {
      ShapeReader.initialise(raw);
      factory = readFields();
    } catch (ClassFault e) {
      faults.add(e.in(raw.getName()));
    } catch (LinkageError | TypeNotPresentException | InaccessibleObjectException e) {
      Throwable cause = e instanceof ExceptionInInitializerError ? e.getCause() : e;
      faults.add(new ClassFault("cannot be used: " + cause, "").in(raw.getName()));
    }
    return new ObjectType(raw, properties, faults, factory);
  }

  private Factory readFields() throws ClassFault {
    if (isDef) {
      for (Field field : fields(DefHeader.class)) {
        add(field);
      }
    }
    List<Field> fields = fields(raw);
    int[] sources = new int[fields.size()];
    boolean hasHeader = false;
    for (int i = 0; i < sources.length; i++) {
      Field field = fields.get(i);
      if (isDef && field.getType() == DefHeader.class) {
        sources[i] = Factory.HEADER;
        hasHeader = true;
      } else if (field.getType() == model.supplied().origin()) {
        sources[i] = Factory.ORIGIN;
      } else {
        sources[i] = isSkipped(field) ? Factory.NOTHING : add(field);
      }
    }
    if (isDef && !hasHeader) {
      throw new ClassFault(
          "is a def with no DefHeader field", "add one, and return it from header()");
    }
    return new Factory(constructor(fields), raw.isRecord(), fields.toArray(new Field[0]), sources);
  }

  private List<Field> fields(Class<?> owner) throws ClassFault {
    List<Field> fields = new ArrayList<>();
    if (owner.isRecord()) {
      for (RecordComponent component : owner.getRecordComponents()) {
        try {
          fields.add(owner.getDeclaredField(component.getName()));
        } catch (NoSuchFieldException e) {
          throw new ClassFault("has no field for its component " + component.getName(), "");
        }
      }
    } else if (owner != Object.class && !owner.isInterface()) {
      fields.addAll(fields(owner.getSuperclass()));
      for (Field field : owner.getDeclaredFields()) {
        boolean isOrigin = field.getType() == model.supplied().origin();
        if (!Modifier.isStatic(field.getModifiers()) && (isOrigin || !isSkipped(field))) {
          fields.add(field);
        }
      }
    }
    for (Field field : fields) {
      field.setAccessible(true);
    }
    return fields;
  }

  private static boolean isSkipped(Field field) {
    return field.isSynthetic()
        || Modifier.isTransient(field.getModifiers())
        || field.isAnnotationPresent(XmlTransient.class);
  }

  private Constructor<?> constructor(List<Field> fields) throws ClassFault {
    Class<?>[] parameters = new Class<?>[raw.isRecord() ? fields.size() : 0];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = fields.get(i).getType();
    }
    try {
      Constructor<?> constructor = raw.getDeclaredConstructor(parameters);
      constructor.setAccessible(true);
      return constructor;
    } catch (NoSuchMethodException e) {
      throw raw.isMemberClass() && !Modifier.isStatic(raw.getModifiers())
          ? new ClassFault("is an inner class", "make it static")
          : new ClassFault("has no constructor without parameters", "add one, or make it a record");
    }
  }

  /** Adds the property for a field, and returns its index. */
  private int add(Field field) {
    try {
      Property property = property(field);
      checkSettable(field);
      checkName(property);
      checkShape(property);
      properties.add(property);
      return property.index();
    } catch (ClassFault e) {
      faults.add(e.in(field.getDeclaringClass().getName() + "." + field.getName()));
      return Factory.NOTHING;
    }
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
        properties.size(),
        name.equals("##default") ? Property.pascalCase(field.getName()) : name,
        kinds.isEmpty() ? Kind.ELEMENT : kinds.get(0),
        new ShapeReader(model, type, field).read(),
        required,
        defaultText,
        ShapeReader.empty(field.getType()),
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
    if (isAttribute && (RESERVED.contains(name) || (isDef && RESERVED_ON_DEFS.contains(name)))) {
      throw new ClassFault("is the attribute " + name + ", which the loader reads itself", rename);
    }
    for (Property other : properties) {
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
          "has the default " + Words.quote(text) + ", but takes " + shape.describe(), e.help());
    }
  }
}
