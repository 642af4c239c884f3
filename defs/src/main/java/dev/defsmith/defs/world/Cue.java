package dev.defsmith.defs.world;

import org.jspecify.annotations.Nullable;

/**
 * Something that the game may animate or log. Cues arrive in the order in which things happen.
 *
 * @param name one of the constants here, or what a {@code CueEffect} says
 * @param cell where it happens, or {@link Board#NOWHERE}
 * @param detail the id of the def concerned, or empty
 */
public record Cue(
    String name,
    @Nullable Holder source,
    @Nullable Holder target,
    int cell,
    double amount,
    String detail) {
  public static final String DAMAGE = "damage";
  public static final String HEAL = "heal";
  public static final String STAT = "stat";
  public static final String DEATH = "death";
  public static final String REVIVE = "revive";
  public static final String APPLY = "apply";
  public static final String REMOVE = "remove";
  public static final String MAGIC = "magic";
  public static final String USE = "use";
  public static final String MOVE = "move";
  public static final String SPAWN = "spawn";
  public static final String DESTROY = "destroy";
}
