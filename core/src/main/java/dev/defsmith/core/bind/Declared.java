package dev.defsmith.core.bind;

import org.jspecify.annotations.Nullable;

/**
 * A def as references see it, before it is bound.
 *
 * @param mod the mod in its id
 * @param type its class, or null if a fault hides that, in which case it suits any reference
 */
record Declared(Target target, String mod, @Nullable Class<?> type) {
  String id() {
    return target.ref().id();
  }

  boolean isSame(Declared other) {
    return target == other.target && type == other.type;
  }

  /** How well it suits a reference; 0 for not at all. */
  int rank(Class<?> wanted) {
    if (type == null) {
      Class<?> known = target.defType;
      return wanted.isAssignableFrom(known) || known.isAssignableFrom(wanted) ? 1 : 0;
    }
    return target.defType == wanted ? 3 : wanted.isAssignableFrom(type) ? 2 : 0;
  }
}
