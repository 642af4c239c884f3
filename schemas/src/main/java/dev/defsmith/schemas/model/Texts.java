package dev.defsmith.schemas.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints the values that XML holds as one text. */
public final class Texts {
  private Texts() {}

  /** Whether the shape can stand in an attribute: a text, or a list of texts. */
  static boolean fits(Shape shape) {
    return shape.isText() || (shape.written() instanceof Shape.ListOf list && list.item().isText());
  }

  /**
   * The text that binds to a value whose shape {@link #fits}, or null if it is to be left out.
   *
   * @throws IllegalArgumentException if there is no such text
   */
  public static @Nullable String print(Shape shape, Object value) {
    if (shape instanceof Converted converted) {
      Object written = converted.marshal(value);
      return written == null ? null : print(converted.inner(), written);
    } else if (shape instanceof Shape.ListOf list) {
      List<String> items = new ArrayList<>();
      for (Object item : (Collection<?>) value) {
        String text = print(list.item(), item);
        if (text == null || text.isEmpty() || text.contains(",")) {
          throw new IllegalArgumentException("a list with commas cannot hold \"" + item + "\"");
        }
        items.add(text);
      }
      return String.join(", ", items);
    }
    return shape instanceof Scalar scalar ? scalar.print(value) : value.toString();
  }
}
