package dev.defsmith.defs.scenario;

import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import org.jspecify.annotations.Nullable;

/** Puts cues into words for a trace. */
final class Narration {
  private Narration() {}

  static String of(Cue cue, @Nullable GameMap map) {
    Holder target = cue.target();
    String amount = Numbers.format(cue.amount());
    String by = cue.source() == null || cue.source() == target ? "" : " from " + cue.source();
    String at = cue.cell() == Board.NOWHERE || map == null ? "" : cell(map, cue.cell());
    return switch (target == null ? "" : cue.name()) {
      case Cue.DAMAGE ->
          target
              + " takes "
              + amount
              + (cue.detail().isEmpty() ? "" : " " + cue.detail())
              + " damage"
              + by
              + health(target);
      case Cue.HEAL -> target + " is healed by " + amount + health(target);
      case Cue.STAT -> target + ": " + cue.detail() + (cue.amount() < 0 ? " " : " +") + amount;
      case Cue.DEATH -> target + " dies";
      case Cue.REVIVE -> target + " is revived with " + amount + " health";
      case Cue.APPLY ->
          target
              + " gets "
              + cue.detail()
              + by
              + (cue.amount() > 1 ? " (" + amount + " stacks)" : "");
      case Cue.REMOVE -> target + " loses " + cue.detail();
      case Cue.MAGIC -> cue.detail() + " acts on " + target + " with power " + amount;
      case Cue.USE ->
          cue.source() + " uses " + cue.detail() + (cue.source() == target ? "" : " on " + target);
      case Cue.MOVE -> target + " moves to " + at;
      case Cue.SPAWN -> target + " appears at " + at;
      case Cue.DESTROY -> target + (cue.amount() > 1 ? " x" + amount : "") + " is destroyed";
      default ->
          "cue "
              + cue.name()
              + (target != null ? " on " + target : at.isEmpty() ? "" : " at " + at);
    };
  }

  static String cell(GameMap map, int cell) {
    return "("
        + Numbers.format(map.board().x(cell))
        + ", "
        + Numbers.format(map.board().y(cell))
        + ")";
  }

  private static String health(@Nullable Holder holder) {
    return holder == null
        ? ""
        : " (health " + Numbers.format(holder.stat(holder.world().combat().health())) + ")";
  }
}
