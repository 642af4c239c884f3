package dev.defsmith.defs.modifier;

import dev.defsmith.defs.world.CallStack;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Removed modifiers that can be used again, by the index of their def. */
final class Spares {
  private static final class Pile {
    Modifier[] modifiers = new Modifier[4];
    int size;
  }

  private @Nullable Pile[] piles = {};

  void put(Modifier modifier) {
    Pile pile = pile(modifier.props());
    if (pile.size == pile.modifiers.length) {
      pile.modifiers = Arrays.copyOf(pile.modifiers, 2 * pile.size);
    }
    pile.modifiers[pile.size++] = modifier;

    modifier.piled = true;
  }

  /** A modifier that is as new, and that no running rule still knows. */
  Modifier take(ModifierDef def, CallStack calls) {
    Pile pile = pile(def);
    while (pile.size > 0 && !calls.isRunning(pile.modifiers[pile.size - 1])) {
      Modifier modifier = pile.modifiers[--pile.size];
      modifier.piled = false;
      if (modifier.isSpareOf(def, calls)) {
        return modifier.renew();
      }
    }
    return (Modifier) def.create();
  }

  private Pile pile(ModifierDef def) {
    int index = def.index;
    if (index >= piles.length) {
      piles = Arrays.copyOf(piles, index + 1);
    }
    Pile pile = piles[index];
    if (pile == null) {
      pile = new Pile();
      piles[index] = pile;
    }
    return pile;
  }
}
