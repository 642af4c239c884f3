package dev.defsmith.patches.check;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The rules for which declared types may stand for a target's real ones. */
final class Fit {
  private Fit() {}

  /**
   * The choices whose parameters are exactly the declared ones, or else those for which they are
   * supertypes, as a mod must write for a type that it cannot see.
   */
  static <T> List<T> best(
      List<Class<?>> declared, List<T> choices, Function<T, List<Class<?>>> parameters) {
    List<T> exact = new ArrayList<>();
    List<T> loose = new ArrayList<>();
    for (T choice : choices) {
      List<Class<?>> real = parameters.apply(choice);
      if (real.equals(declared)) {
        exact.add(choice);
      } else if (accepts(declared, real)) {
        loose.add(choice);
      }
    }
    return exact.isEmpty() ? loose : exact;
  }

  private static boolean accepts(List<Class<?>> declared, List<Class<?>> real) {
    boolean fits = declared.size() == real.size();
    for (int i = 0; fits && i < real.size(); i++) {
      fits = declared.get(i).isAssignableFrom(real.get(i));
    }
    return fits;
  }

  /** Whether a patch may return this in the real type's place: only if it may not see that one. */
  static boolean returns(Class<?> declared, Class<?> real, boolean namedByString) {
    boolean unseen = namedByString || !Modifier.isPublic(real.getModifiers());
    return declared == real || (unseen && declared.isAssignableFrom(real));
  }
}
