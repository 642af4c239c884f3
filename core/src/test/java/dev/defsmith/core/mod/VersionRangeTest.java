package dev.defsmith.core.mod;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VersionRangeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1.4       | 1.4                            | 1.4.5.9    | 1.40
          1.4.x     | 1.4                            | v1.4       | 1.5
          >=1.4.5.9 | 1.4.5.9 or newer               | 1.10       | 1.4.5.3
          >= 1.2 <2 | 1.2 or newer but older than 2  | 1.99       | 2.0
          1.2~1.9   | 1.2 or newer but 1.9 or older  | 1.9.5-rev4 | 1.10
          >1.9      | newer than 1.9                 | 2          | 1.9.5
          """)
  void rangesReadAsWords(String text, String words, String inside, String outside) {
    VersionRange range = VersionRange.parse(text).orElseThrow();
    assertThat(range).hasToString(words);
    assertThat(range.contains(Version.parse(inside).orElseThrow())).isTrue();
    assertThat(range.contains(Version.parse(outside).orElseThrow())).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", ">=1.2 banana", "^1.2", "~1.2", "1..2", "2~1", "1.4, 1.5", "=>1", "[1,2)"})
  void whatIsNoRangeIsRefused(String text) {
    assertThat(VersionRange.parse(text)).isEmpty();
  }

  @Property(seed = "1", tries = 2000)
  void noVersionIsBothInARangeAndTooOldForIt(
      @ForAll @Chars({'0', '1', '2', '.', '>', '<', '=', '~', ' ', 'x'}) @StringLength(max = 6)
          String text,
      @ForAll @IntRange(max = 3) int major) {
    Version version = Version.parse(major + ".1").orElseThrow();
    VersionRange.parse(text)
        .ifPresent(
            range -> assertThat(range.contains(version) && range.isAbove(version)).isFalse());
  }
}
