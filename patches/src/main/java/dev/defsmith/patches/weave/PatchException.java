package dev.defsmith.patches.weave;

/** Patches could not be applied. The message is for users, and gives the fix if there is one. */
public final class PatchException extends RuntimeException {
  private final String mod;

  PatchException(String mod, String message) {
    super(message);
    this.mod = mod;
  }

  PatchException(String mod, String message, Throwable cause) {
    super(message, cause);
    this.mod = mod;
  }

  /** The id of a mod whose patches could not be applied. */
  public String mod() {
    return mod;
  }
}
