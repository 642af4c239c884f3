package dev.defsmith.patches.check;

import org.jspecify.annotations.Nullable;

/** The annotations that make a method a patch. */
public enum PatchKind {
  WRAP("Wrap"),
  WRAP_CALL("WrapCall"),
  BEFORE("Before"),
  AFTER("After");

  private final String simpleName;
  private final String annotation;

  PatchKind(String simpleName) {
    this.simpleName = simpleName;
    this.annotation = "dev.defsmith.patches." + simpleName;
  }

  static @Nullable PatchKind of(String annotation) {
    for (PatchKind kind : values()) {
      if (kind.annotation.equals(annotation)) {
        return kind;
      }
    }
    return null;
  }

  /** Whether such a patch is handed the original. */
  public boolean wraps() {
    return this == WRAP || this == WRAP_CALL;
  }

  /** As it is typed, such as {@code @Wrap}. */
  @Override
  public String toString() {
    return "@" + simpleName;
  }
}
