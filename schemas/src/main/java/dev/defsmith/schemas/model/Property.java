package dev.defsmith.schemas.model;

import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefHeader;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * One field of a class as XML sees it.
 *
 * @param index its place in {@link ObjectType#properties}
 * @param name the element's or attribute's name
 * @param defaultText what it is read from when left out
 * @param empty its value when left out, if it has no default text and no initialiser
 */
public record Property(
    int index,
    String name,
    Kind kind,
    Shape shape,
    boolean required,
    @Nullable String defaultText,
    @Nullable Object empty,
    Field field) {

  /** Where in its object's element the value stands. */
  public enum Kind {
    ELEMENT,
    ATTRIBUTE,
    /** Bare {@code <li>} children. */
    ITEMS,
    /** The element's own text. */
    TEXT
  }

  static String pascalCase(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  /** The field as a message shows it: {@code <Power>} or {@code Power="..."}. */
  public String spelling() {
    return switch (kind) {
      case ELEMENT, ITEMS -> "<" + name + ">";
      case ATTRIBUTE -> name + "=\"...\"";
      case TEXT -> "its text";
    };
  }

  /** The shape of the element of that name, which for bare items is that of one item. */
  public Shape elementShape() {
    return kind == Kind.ITEMS ? ((Shape.ListOf) shape).item() : shape;
  }

  public boolean isInHeader() {
    return field.getDeclaringClass() == DefHeader.class;
  }

  /** Its {@link DefDoc}, or empty. */
  public String doc() {
    DefDoc doc = field.getAnnotation(DefDoc.class);
    return doc == null ? "" : doc.value();
  }
}
