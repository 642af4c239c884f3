package dev.defsmith.core.type;

import com.google.common.base.Suppliers;
import dev.defsmith.core.diagnostic.Code;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a name stands for. With neither a value nor a complaint, the cause is reported elsewhere, as
 * when the name's code is refused.
 */
public record Answer<T>(@Nullable T value, @Nullable Complaint complaint) {
  /**
   * Why a name has no value.
   *
   * @param help worked out only on request, as a suggestion costs a search
   */
  public record Complaint(Code code, String message, Supplier<String> help) {}

  /** The answer for what a step makes of the value, where null means a cause that is reported. */
  <R> Answer<R> map(Function<T, @Nullable R> step) {
    return new Answer<>(value == null ? null : step.apply(value), complaint);
  }

  static <T> Answer<T> of(T value) {
    return new Answer<>(value, null);
  }

  static <T> Answer<T> silent() {
    return new Answer<>(null, null);
  }

  static <T> Answer<T> refused(Code code, String message, Supplier<String> help) {
    return new Answer<>(null, new Complaint(code, message, Suppliers.memoize(help::get)));
  }
}
