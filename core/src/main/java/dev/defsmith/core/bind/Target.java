package dev.defsmith.core.bind;

import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;

/** The lasting identity of a def: it is the same through reloads for the same type and id. */
final class Target extends DefRef.Cell<Def> {
  /** Its number among all targets, by which a load finds its def. */
  final int serial;

  final Class<?> defType;

  Target(Class<?> defType, String id, int index, int serial) {
    super(defType, id, index);
    this.defType = defType;
    this.serial = serial;
  }
}
