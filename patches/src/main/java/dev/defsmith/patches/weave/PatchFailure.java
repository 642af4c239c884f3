package dev.defsmith.patches.weave;

/**
 * An exception that a patch threw, and that is on its way to the caller.
 *
 * @param patch such as {@code @Wrap alchemy.Patches.stronger}
 * @param target such as {@code game.Shop.price(Item)}
 */
public record PatchFailure(String mod, String patch, String target, Throwable exception) {
  @Override
  public String toString() {
    return "mod " + mod + ": " + patch + " on " + target + " threw " + exception;
  }
}
