package dev.defsmith.patches.weave;

import dev.defsmith.patches.check.Site;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The junctions of one class. The class itself holds them, so they go when it does. Public only for
 * woven code.
 */
public final class Junctions {
  private static final ClassValue<Junctions> ALL =
      new ClassValue<>() {
        @Override
        protected Junctions computeValue(Class<?> type) {
          return new Junctions();
        }
      };

  private final List<Junction> junctions = new ArrayList<>();

  private Junctions() {}

  static Junctions of(Class<?> type) {
    return ALL.get(type);
  }

  /**
   * Links a woven instruction. These are exactly the types that the JVM calls with, which spares
   * the start-up cost of an adapter.
   */
  public static Object bootstrap(
      MethodHandles.Lookup caller, String name, MethodType type, Object id, Object end) {
    for (Junction junction : of(caller.lookupClass()).list()) {
      if (id.equals(junction.id())) {
        return junction.callSite(
            type, end instanceof MethodHandle handle ? handle : MethodHandles.empty(type));
      }
    }
    throw new IllegalStateException(caller.lookupClass() + " has no junction " + id);
  }

  synchronized List<Junction> list() {
    return new ArrayList<>(junctions);
  }

  synchronized @Nullable Junction find(Site site) {
    for (Junction junction : junctions) {
      if (junction.site().equals(site)) {
        return junction;
      }
    }
    return null;
  }

  synchronized void add(Junction junction) {
    junctions.add(junction);
  }

  /** Takes back junctions that could not be woven. */
  synchronized void removeAll(List<Junction> unwoven) {
    junctions.removeAll(unwoven);
  }
}
