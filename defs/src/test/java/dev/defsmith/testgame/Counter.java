package dev.defsmith.testgame;

import dev.defsmith.defs.modifier.Modifier;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.schemas.AspectClass;

/** A modifier with a class and state of its own. */
public final class Counter extends Modifier {
  @AspectClass(Counter.class)
  public static final class Props extends ModifierDef {}

  public int arrivals;

  public Counter(Props def) {
    super(def);
  }

  @Override
  protected void activated(Holder bearer) {
    super.activated(bearer);
    arrivals++;
  }
}
