package dev.defsmith.core;

/**
 * Where a game starts.
 *
 * <pre>{@code
 * try (Content content = Defsmith.loader().mods(Path.of("mods")).load()) {
 *   ItemDef potion = content.defs().get(ItemDef.class, "Alchemy.Elixir");
 * }
 * }</pre>
 */
public final class Defsmith {
  private Defsmith() {}

  /** A loader of the built-in mods on the class path, and of whatever it is given. */
  public static Loader loader() {
    return new Loader();
  }
}
