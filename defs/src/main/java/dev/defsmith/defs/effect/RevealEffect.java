package dev.defsmith.defs.effect;

import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Where;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Lifts the fog of war. */
@DefDoc("Lifts the fog of war from a square, for the owner's side.")
public record RevealEffect(
    @DefDoc("The square; % in a loop over squares.") @DefRequired @XmlAttribute Where at)
    implements Effect {
  @Override
  public Outcome apply(EffectArgs args) {
    Board board = args.map(at.place()).board();
    int cell = at.cell(args);
    if (cell == Board.NOWHERE) {
      return Outcome.NOTHING;
    }
    boolean hidden = !board.isRevealed(args.owner(), cell);
    board.reveal(args.owner(), cell);
    return Outcome.of(hidden);
  }
}
