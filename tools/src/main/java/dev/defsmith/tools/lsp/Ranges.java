package dev.defsmith.tools.lsp;

import com.google.common.math.IntMath;
import dev.defsmith.core.assist.Draft;
import dev.defsmith.core.assist.Span;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Converts between the protocol's positions, which count from 0, and the loader's. */
final class Ranges {
  private Ranges() {}

  static int offset(Draft draft, Position position) {
    return draft.offset(
        IntMath.saturatedAdd(position.getLine(), 1),
        IntMath.saturatedAdd(position.getCharacter(), 1));
  }

  static Range of(Draft draft, int start, int end) {
    return new Range(position(draft, start), position(draft, end));
  }

  static Range of(Span span) {
    int line = Math.max(0, span.start().line() - 1);
    int column = Math.max(0, span.start().column() - 1);
    return new Range(new Position(line, column), new Position(line, column + span.length()));
  }

  private static Position position(Draft draft, int offset) {
    return new Position(draft.line(offset) - 1, draft.column(offset) - 1);
  }
}
