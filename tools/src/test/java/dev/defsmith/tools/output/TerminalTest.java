package dev.defsmith.tools.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.Progress;
import dev.defsmith.core.Stage;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
  private final Channel terminal = new Channel(screen, true, true);

  @Test
  void onlyOurOwnColoursReachTheTerminal() {
    terminal.line(Style.BAD.of("a\033[8m"), "\nb");
    terminal.flush();
    assertThat(screen.toString(UTF_8)).isEqualTo("\033[1;31ma\\u001b[8m\033[0m\\nb\n");
  }

  @Test
  void progressShowsOnlyOnALongLoadAndIsErased() {
    AtomicLong now = new AtomicLong();
    try (ProgressLine line = new ProgressLine(terminal, now::get)) {
      line.accept(new Progress(Stage.READ, "Early", 0.1));
      now.set(Duration.ofSeconds(1).toNanos());
      line.accept(new Progress(Stage.PATCH, "Late", 0.5));
    }
    assertThat(screen.toString(UTF_8))
        .isEqualTo("\r\033[K[##########          ] patch Late\r\033[K");
  }

  @ParameterizedTest
  @CsvSource({
    "<Power>1.5</Power>, 1, 0, 7",
    "<Power>1.5</Power>, 8, 7, 3",
    "<li Class=\"Potoin\">, 5, 4, 5",
    "<li Class=\"Potoin\">, 12, 11, 6",
    "<a>薬</a><b>, 9, 9, 3",
    "<a>, 99, 3, 1"
  })
  void caretsStandUnderTheFaultyWord(String line, int column, int indent, int carets) {
    assertThat(Excerpt.of(line, column)).isEqualTo(new Excerpt(line, indent, carets));
  }

  @Test
  void aLongLineIsCutAroundTheFault() {
    Excerpt excerpt =
        Excerpt.of("<a/>".repeat(9999) + "<fault>" + "<a/>".repeat(9999), 4 * 9999 + 1);
    assertThat(excerpt.text()).hasSizeLessThan(210);
    assertThat(excerpt.text().substring(excerpt.indent())).startsWith("<fault>");
  }
}
