package dev.defsmith.game;

import dev.defsmith.defs.ability.Ability;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.world.CoreDefOf;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.Relations;
import dev.defsmith.game.content.GameDefOf;
import java.util.List;
import java.util.Map;

/** The game's own entity class. It extends nothing of Defsmith's, and keeps its rules beside it. */
final class Actor {
  final Chara chara;
  final boolean isHero;

  /** Where it is drawn, in squares. */
  float x;

  float y;
  private int column;
  private int row;

  Actor(Chara chara, boolean isHero) {
    this.chara = chara;
    this.isHero = isHero;
    chara.setHost(this);
  }

  void goTo(int column, int row, boolean atOnce) {
    this.column = column;
    this.row = row;
    if (atOnce) {
      glide(1);
    }
  }

  /** Covers a part of the way to its square. */
  void glide(float part) {
    x += (column - x) * part;
    y += (row - y) * part;
  }

  double health() {
    return chara.stat(chara.world().ref(CoreDefOf.HEALTH));
  }

  double maxHealth() {
    return chara.stats().max(chara.world().ref(CoreDefOf.HEALTH));
  }

  boolean opposes(Actor other) {
    return chara.world().relations().between(chara, other.chara) == Relations.Relation.ENEMY;
  }

  /** Takes a square, unless something such as frost keeps it from acting. */
  boolean stepTo(int cell) {
    GameMap map = chara.map();
    return map != null
        && chara.blockOn(List.of(chara.world().ref(GameDefOf.ACTION))) == null
        && map.place(chara, cell);
  }

  /** Strikes whom it can. Failing that, a monster steps towards the hero, and an ally stays put. */
  void act(Room room, Actor hero) {
    Ability strike = chara.ability(GameDefOf.STRIKE).orElse(null);
    List<List<Pick>> uses = strike == null ? List.of() : strike.legalUses();
    if (strike != null && !uses.isEmpty()) {
      strike.use(uses.get(0).toArray(new Pick[0]));
    } else if (opposes(hero) && !hero.chara.isDead()) {
      Map<Integer, Integer> steps = room.stepsFrom(hero.chara.cell());
      int here = chara.cell();
      for (int cell : room.around(here)) {
        if (steps.getOrDefault(cell, 0) < steps.getOrDefault(here, 0) && stepTo(cell)) {
          return;
        }
      }
    }
  }
}
