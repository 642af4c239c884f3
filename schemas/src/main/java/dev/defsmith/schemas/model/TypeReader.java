package dev.defsmith.schemas.model;

import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefHeader;
import jakarta.xml.bind.annotation.XmlTransient;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** Reads the model of one class, and finds all that is wrong with the class. */
final class TypeReader {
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
      JavaTypes.initialise(raw);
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
      Property property = new PropertyReader(model, type, isDef, properties).read(field);
      properties.add(property);
      return property.index();
    } catch (ClassFault e) {
      faults.add(e.in(field.getDeclaringClass().getName() + "." + field.getName()));
      return Factory.NOTHING;
    }
  }
}
