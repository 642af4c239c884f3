package dev.defsmith.core.diagnostic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

class SuggestionsTest {
  @Property(seed = "1", tries = 300)
  void theShortCutsLoseNoCandidate(
      @ForAll @Chars({'a', 'b', 'B', 'c'}) @StringLength(min = 6, max = 8) String typed,
      @ForAll List<@Chars({'a', 'b', 'B', 'c'}) @StringLength(min = 4, max = 10) String> names) {
    ToIntFunction<String> edits =
        name ->
            new DamerauLevenshteinDistance()
                .apply(typed.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
    assertThat(Suggestions.closest(typed, names))
        .isEqualTo(
            names.stream()
                .filter(name -> !name.equals(typed) && edits.applyAsInt(name) <= 2)
                .min(Comparator.comparingInt(edits).thenComparing(Comparator.naturalOrder())));
  }
}
