package dev.defsmith.patches.classfile;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.bytebuddy.jar.asm.Type;
import org.jspecify.annotations.Nullable;

/**
 * An annotation as written: an element that was left at its default is empty or zero here.
 *
 * @param type the binary name of the annotation
 */
public record Marker(String type, Map<String, Object> values) {
  /** The annotation of that binary name among several, if it is there. */
  public static @Nullable Marker find(List<Marker> markers, String type) {
    for (Marker marker : markers) {
      if (marker.type.equals(type)) {
        return marker;
      }
    }
    return null;
  }

  public boolean has(String element) {
    return values.containsKey(element);
  }

  public int number(String element) {
    return values.get(element) instanceof Integer number ? number : 0;
  }

  /** A string, or the name of a class. */
  public String text(String element) {
    return asText(values.get(element));
  }

  /** An array of strings, or the names in an array of classes. */
  public List<String> texts(String element) {
    List<String> texts = new ArrayList<>();
    if (values.get(element) instanceof List<?> items) {
      for (Object item : items) {
        texts.add(asText(item));
      }
    }
    return texts;
  }

  private static String asText(@Nullable Object value) {
    if (value instanceof Type type) {
      return type.getClassName();
    }
    return value instanceof String text ? text : "";
  }
}
