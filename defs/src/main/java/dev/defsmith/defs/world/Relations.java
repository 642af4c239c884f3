package dev.defsmith.defs.world;

/** Who is on whose side. */
@FunctionalInterface
public interface Relations {
  enum Relation {
    ALLY,
    NEUTRAL,
    ENEMY
  }

  /** How {@code a} regards {@code b}, which is another holder. */
  Relation between(Holder a, Holder b);

  /** Holders of one team are allies, those of two teams enemies, and those of none neutral. */
  static Relation byTeam(Holder a, Holder b) {
    if (a.team().isEmpty() || b.team().isEmpty()) {
      return Relation.NEUTRAL;
    }
    return a.team().equals(b.team()) ? Relation.ALLY : Relation.ENEMY;
  }
}
