package dev.defsmith.tools.output;

import dev.defsmith.core.diagnostic.Severity;

/** How a piece of a line looks on a terminal. */
public enum Style {
  BOLD("1"),
  FAINT("2"),
  BAD("1;31"),
  GOOD("1;32"),
  DOUBTFUL("1;33"),
  INFO("1;36");

  /** Text in a style. */
  public record Span(Style style, String text) {
    @Override
    public String toString() {
      return text;
    }
  }

  final String code;

  Style(String code) {
    this.code = code;
  }

  public Span of(Object text) {
    return new Span(this, text.toString());
  }

  static Style forSeverity(Severity severity) {
    return switch (severity) {
      case ERROR -> BAD;
      case WARNING -> DOUBTFUL;
      case NOTE -> INFO;
    };
  }
}
