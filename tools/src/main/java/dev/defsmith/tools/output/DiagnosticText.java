package dev.defsmith.tools.output;

import com.google.common.base.Strings;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Severity;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Diagnostics for people: the place, the line with carets under the fault, and the fix. */
public final class DiagnosticText {
  private static final int GUTTER = 5;

  private DiagnosticText() {}

  /**
   * Prints in the given order. Past the limit, errors go before warnings and the rest is counted.
   *
   * @param limit 0 for none
   */
  public static void print(List<Diagnostic> diagnostics, int limit, Channel out) {
    long room = limit == 0 ? diagnostics.size() : limit;
    Map<Severity, Long> quota = new EnumMap<>(Severity.class);
    for (Severity severity : Severity.values()) {
      long share = Math.min(room, count(diagnostics, severity));
      quota.put(severity, share);
      room -= share;
    }
    List<Diagnostic> rest = new ArrayList<>();
    for (Diagnostic diagnostic : diagnostics) {
      if (quota.merge(diagnostic.severity(), -1L, Long::sum) >= 0) {
        print(diagnostic, out);
        out.line();
      } else {
        rest.add(diagnostic);
      }
    }
    if (!rest.isEmpty()) {
      out.line("Not shown: ", tally(rest), ". See all with --max-diagnostics 0.");
    }
  }

  public static void print(Diagnostic diagnostic, Channel out) {
    Style style = Style.forSeverity(diagnostic.severity());
    Origin origin = diagnostic.origin();
    String kind = Words.id(diagnostic.severity()) + "[" + diagnostic.code().id() + "]";
    out.line(
        Style.BOLD.of(origin), ": ", style.of(kind), ": ", Style.BOLD.of(diagnostic.message()));
    String line = origin.source().line(origin.line());
    if (!line.isBlank()) {
      Excerpt excerpt = Excerpt.of(line, origin.column());
      String number = Strings.padStart("" + origin.line(), GUTTER, ' ');
      out.line(Style.FAINT.of(number + " | "), excerpt.text());
      if (origin.column() > 0) {
        out.line(
            Style.FAINT.of(" ".repeat(number.length()) + " | "),
            " ".repeat(excerpt.indent()),
            style.of("^".repeat(excerpt.carets())));
      }
    }
    if (!diagnostic.help().isEmpty()) {
      out.line("  ", Style.GOOD.of("help"), ": ", diagnostic.help());
    }
    for (String note : notes(diagnostic)) {
      out.line("  ", Style.INFO.of("note"), ": ", note);
    }
  }

  /**
   * The message with its help and some notes, each on a line, for a viewer that shows the place.
   */
  public static String plain(Diagnostic diagnostic, List<String> notes) {
    StringBuilder text = new StringBuilder(diagnostic.message());
    text.append(diagnostic.help().isEmpty() ? "" : "\nhelp: " + diagnostic.help());
    notes.forEach(note -> text.append("\nnote: ").append(note));
    return text.toString();
  }

  /** The notes, then the related places. */
  static List<String> notes(Diagnostic diagnostic) {
    List<String> notes = new ArrayList<>(diagnostic.notes());
    diagnostic.related().forEach(other -> notes.add(other.origin() + ": " + other.message()));
    return notes;
  }

  /** Such as "2 errors, 1 warning", or "no errors". */
  public static String tally(List<Diagnostic> diagnostics) {
    List<String> parts = new ArrayList<>();
    for (Severity severity : Severity.values()) {
      long count = count(diagnostics, severity);
      if (count > 0) {
        parts.add(Words.count(count, Words.id(severity)));
      }
    }
    return parts.isEmpty() ? "no errors" : String.join(", ", parts);
  }

  private static long count(List<Diagnostic> diagnostics, Severity severity) {
    return diagnostics.stream().filter(diagnostic -> diagnostic.severity() == severity).count();
  }
}
