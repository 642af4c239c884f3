package dev.defsmith.core.language;

import dev.defsmith.core.diagnostic.Origin;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A keyed text in one language.
 *
 * @param counted the argument that chooses among the forms; empty if there is only one
 * @param none for a count of exactly 0, in any language
 * @param plurals those of the language that it is written in, which may not be the player's
 * @param isSound whether it was read without an error, so that its arguments are known
 */
record Message(
    Origin origin,
    String counted,
    Phrase other,
    Map<PluralForm, Phrase> forms,
    @Nullable Phrase none,
    Plurals plurals,
    boolean isSound) {

  Phrase choose(@Nullable BigDecimal count) {
    if (count == null) {
      return other;
    }
    return none != null && count.signum() == 0
        ? none
        : forms.getOrDefault(plurals.formOf(count), other);
  }

  /** The names of all the arguments that it needs. */
  Set<String> arguments() {
    Set<String> names = new TreeSet<>(counted.isEmpty() ? Set.of() : Set.of(counted));
    Stream.concat(Stream.of(other, none), forms.values().stream())
        .filter(Objects::nonNull)
        .flatMap(Phrase::arguments)
        .forEach(names::add);
    return names;
  }
}
