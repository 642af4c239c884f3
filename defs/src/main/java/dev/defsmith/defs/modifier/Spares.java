package dev.defsmith.defs.modifier;

import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.Holder;
import java.util.ArrayList;
import java.util.List;

/** The removed modifiers of one world, which are used again so that applying allocates nothing. */
final class Spares {
  /** By the index of their def. One may stay in its pile although it is in use again. */
  private final List<List<Modifier>> piles = new ArrayList<>();

  /** A subclass or a nested aspect may have state that only a new one is sure to be free of. */
  static void put(Modifier modifier, Holder from) {
    modifier.spare =
        modifier.getClass() == Modifier.class
            && !modifier.announced
            && modifier.aspectCount() == 0
            && modifier.parent() == null;
    if (modifier.spare && !modifier.piled) {
      Modifiers.of(from).spares.pile(modifier.props()).add(modifier);
      modifier.piled = true;
    }
  }

  /**
   * A modifier that is as new, and that no running rule still knows. The one that the target had
   * last is likely to be in the processor's cache along with it.
   */
  static Modifier take(ModifierDef def, Holder target) {
    CallStack calls = target.world().calls();
    return target.lastLeft() instanceof Modifier last && isFree(last, def) && !calls.isRunning(last)
        ? last.renew()
        : Modifiers.of(target).spares.takeFromPile(def, calls);
  }

  private static boolean isFree(Modifier modifier, ModifierDef def) {
    return modifier.spare && modifier.props() == def && modifier.parent() == null;
  }

  private Modifier takeFromPile(ModifierDef def, CallStack calls) {
    List<Modifier> pile = pile(def);
    while (!pile.isEmpty() && !calls.isRunning(pile.get(pile.size() - 1))) {
      Modifier modifier = pile.remove(pile.size() - 1);
      modifier.piled = false;
      if (isFree(modifier, def)) {
        return modifier.renew();
      }
    }
    return (Modifier) def.create();
  }

  private List<Modifier> pile(ModifierDef def) {
    while (piles.size() <= def.ref().index()) {
      piles.add(new ArrayList<>());
    }
    return piles.get(def.ref().index());
  }
}
