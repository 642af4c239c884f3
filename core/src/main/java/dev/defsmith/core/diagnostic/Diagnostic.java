package dev.defsmith.core.diagnostic;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Locale;

/**
 * One fault in content. Start from a {@link Code}.
 *
 * @param help the fix, or empty if the message says it all
 * @param notes background, such as the def that inherits the faulty text
 * @param related other places that take part in the fault
 */
public record Diagnostic(
    Severity severity,
    Code code,
    Origin origin,
    String message,
    String help,
    List<String> notes,
    List<Related> related) {

  private static final int MAX_TEXT = 2000;

  /** Another place that takes part in a fault. */
  public record Related(Origin origin, String message) {
    public Related {
      message = shortened(message);
    }
  }

  public Diagnostic {
    message = shortened(message);
    help = shortened(help);
  }

  /** A text quotes names, which can be of any length. */
  private static String shortened(String text) {
    return text.length() <= MAX_TEXT
        ? text
        : text.substring(0, MAX_TEXT / 2) + "..." + text.substring(text.length() - MAX_TEXT / 4);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  public Diagnostic withSeverity(Severity severity) {
    return new Diagnostic(severity, code, origin, message, help, notes, related);
  }

  public Diagnostic withHelp(String help) {
    return new Diagnostic(severity, code, origin, message, help, notes, related);
  }

  public Diagnostic withNote(String note) {
    return new Diagnostic(
        severity, code, origin, message, help, plus(notes, shortened(note)), related);
  }

  public Diagnostic withRelated(Origin place, String text) {
    List<Related> places = plus(related, new Related(place, text));
    return new Diagnostic(severity, code, origin, message, help, notes, places);
  }

  private static <T> List<T> plus(List<T> list, T last) {
    return ImmutableList.<T>builder().addAll(list).add(last).build();
  }

  /** The first line of the report: place, severity, code and message. */
  @Override
  public String toString() {
    String kind = severity.name().toLowerCase(Locale.ROOT);
    return origin + ": " + kind + "[" + code.id() + "]: " + message;
  }
}
