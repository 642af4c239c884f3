package dev.defsmith.core.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParallelTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 31, 32, 65, 10_001})
  void resultsComeInTheOrderOfTheInputs(int count) {
    List<Integer> inputs = IntStream.range(0, count).boxed().toList();

    assertThat(Parallel.map(inputs, i -> -i)).isEqualTo(inputs.stream().map(i -> -i).toList());
  }

  @Test
  void whatAnyThreadThrowsReachesTheCaller() {
    List<Integer> inputs = IntStream.range(0, 10_000).boxed().toList();

    assertThatThrownBy(() -> Parallel.map(inputs, i -> 1 / (i - 5000)))
        .isInstanceOf(ArithmeticException.class);
  }
}
