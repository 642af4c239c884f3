package dev.defsmith.core.assist;

import java.util.List;

/**
 * One completion. Its text is {@code head} and then {@code tail}, with the caret between them.
 *
 * @param filter what the typed text was matched against
 * @param about paragraphs, of which the first is a short summary
 */
public record Offer(
    Kind kind, String label, String filter, String head, String tail, List<String> about) {
  /** What is offered. */
  public enum Kind {
    ELEMENT,
    ATTRIBUTE,
    CLASS,
    DEF,
    VALUE
  }
}
