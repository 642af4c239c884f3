package dev.defsmith.schemas;

/**
 * A def that code names by its full id. Keys in a {@link DefOf} class are checked at load.
 *
 * @param id the full id, such as {@code Core.Potion}
 */
public record DefKey<T extends Def>(Class<T> type, String id) {
  public static <T extends Def> DefKey<T> of(Class<T> type, String id) {
    return new DefKey<>(type, id);
  }
}
