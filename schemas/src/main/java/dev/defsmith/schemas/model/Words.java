package dev.defsmith.schemas.model;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The English of descriptions and messages. */
public final class Words {
  private static final int LISTED = 8;

  private Words() {}

  /** The noun with "a" or "an". */
  public static String a(String noun) {
    return ("AEIOaeio".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
  }

  /** "A, B or C", cut short if there are many. */
  public static String oneOf(Collection<String> names) {
    List<String> all = List.copyOf(names);
    if (all.size() > LISTED + 1) {
      return String.join(", ", all.subList(0, LISTED)) + " or " + (all.size() - LISTED) + " more";
    }
    int last = all.size() - 1;
    return last < 1
        ? String.join("", all)
        : String.join(", ", all.subList(0, last)) + " or " + all.get(last);
  }

  /** An author's text in quotes, on one line and cut short if it is long. */
  public static String quote(String text) {
    String shown = text.length() > 60 ? text.substring(0, 57) + "..." : text;
    return '"' + shown.replace('\n', ' ') + '"';
  }

  /** A number with no needless ".0". */
  public static String number(double value) {
    return value == Math.rint(value) && Math.abs(value) < 1e15
        ? Long.toString((long) value)
        : Double.toString(value);
  }

  static String limits(@Nullable String min, @Nullable String max) {
    if (min != null && max != null) {
      return " from " + min + " to " + max;
    }
    return min != null ? " of at least " + min : max != null ? " of at most " + max : "";
  }
}
