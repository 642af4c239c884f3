package dev.defsmith.defs.potion;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectRules;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.RuleProps;
import dev.defsmith.defs.world.Saved;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A bottle with servings of any drinkable. It forwards each drink itself, so that it can count. */
@AspectRules(heldBy = Item.class)
public class FiltrationBottleAspect extends RuleAspect<FiltrationBottleAspect.Props>
    implements Drinkable, Vessel {
  @DefDoc(
      "A bottle that stays when it is drunk from, and can run empty. It starts full of the drinkable among its Aspects.")
  @AspectClass(value = FiltrationBottleAspect.class, unique = true)
  public static class Props extends RuleProps {
    @DefDoc("How many drinks it holds.")
    @DefBounds(min = 1)
    @XmlAttribute
    private int servings = 1;
  }

  @Saved("Drunk")
  private int drunk;

  public FiltrationBottleAspect(Props props) {
    super(props);
  }

  /** How many drinks are left. */
  public final int servings() {
    return find(Drinkable.class).isEmpty() ? 0 : Math.max(0, props().servings - drunk);
  }

  /** Pours out what it holds, and fills it with a copy of a drinkable. */
  public final <A extends Aspect<?> & Drinkable> void fill(A liquid) {
    Aspect<?> copy = liquid.copy();
    pourOut();
    attach(copy);
  }

  @Override
  public boolean canDrink(Chara chara) {
    return servings() > 0
        && direct(Drinkable.class).stream().allMatch(liquid -> liquid.canDrink(chara));
  }

  @Override
  public int consumeCount() {
    return 0;
  }

  @Override
  public Outcome onDrink(Chara chara) {
    Outcome outcome = DrinkEffect.drink(direct(Drinkable.class), chara);
    if (outcome != Outcome.CANCELLED && ++drunk >= props().servings) {
      pourOut();
    }
    return outcome;
  }

  @Override
  protected void copyFrom(Aspect<?> original) {
    super.copyFrom(original);
    drunk = ((FiltrationBottleAspect) original).drunk;
  }

  private void pourOut() {
    direct().stream().filter(Drinkable.class::isInstance).forEach(Aspect::detach);
    drunk = 0;
  }
}
