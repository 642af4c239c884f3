package dev.defsmith.core.validate;

import dev.defsmith.core.xml.Element;
import dev.defsmith.schemas.model.BadText;
import dev.defsmith.schemas.model.Chars;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Scalar;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that is distinct in some defs, as the XSD sees them: each value, and each form of an object.
 * Content repeats both without end, so if these pass, all the defs do. For one thread.
 */
public final class Samples {
  /** The value that each text gave, which equal texts then share. */
  final IdentityHashMap<Scalar, Map<String, Object>> values = new IdentityHashMap<>(2);

  /** Defs without faults that between them have every form. */
  final List<Element> defs = new ArrayList<>();

  final Set<ObjectType> classes = new HashSet<>();
  private final Set<Form> forms = new HashSet<>();
  private final List<Form> newInDef = new ArrayList<>();

  /** Notes a text, and gives its value. */
  public Object parse(Scalar shape, String text) throws BadText {
    if (shape instanceof Chars chars && chars.pattern().isEmpty()) {
      return chars.parse(text); // an xs:string, which every text is
    }
    Map<String, Object> known = values.computeIfAbsent(shape, unused -> new HashMap<>());
    Object value = known.get(text);
    if (value == null) {
      value = shape.parse(text);
      known.put(text, value);
    }
    return value;
  }

  /** Notes an object in the def that is being bound. */
  public void object(ObjectType type, Element element) {
    Form form = new Form(type, element);
    if (forms.add(form)) {
      newInDef.add(form);
      classes.add(type);
    }
  }

  /**
   * Ends a def.
   *
   * @param hasFaults whether the binder refused it, so that it cannot stand for others
   */
  public void end(Element def, boolean hasFaults) {
    if (hasFaults) {
      newInDef.forEach(forms::remove);
    } else if (!newInDef.isEmpty()) {
      defs.add(def);
    }
    newInDef.clear();
  }

  /** A class with the names of the attributes and children that an element gives it, in order. */
  private static final class Form {
    private final ObjectType type;
    private final Element element;

    Form(ObjectType type, Element element) {
      this.type = type;
      this.element = element;
    }

    private int size() {
      return element.attributeCount() + (element.hasElements() ? element.childCount() : 0);
    }

    private String name(int index) {
      int attributes = element.attributeCount();
      if (index < attributes) {
        return element.attribute(index).name();
      }
      return element.child(index - attributes) instanceof Element child ? child.name() : "";
    }

    @Override
    public int hashCode() {
      int hash = type.name().hashCode();
      for (int i = size() - 1; i >= 0; i--) {
        hash = 31 * hash + name(i).hashCode();
      }
      return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      if (!(other instanceof Form that)
          || type != that.type
          || element.attributeCount() != that.element.attributeCount()
          || size() != that.size()) {
        return false;
      }
      for (int i = size() - 1; i >= 0; i--) {
        if (!name(i).equals(that.name(i))) {
          return false;
        }
      }
      return true;
    }
  }
}
