package dev.defsmith.defs.potion;

import dev.defsmith.core.aspect.AspectRules;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Feat;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.DefDoc;

/** Something to drink from that is never used up, and does nothing when it is thrown. */
@AspectRules(heldBy = {Item.class, Feat.class, Vessel.class})
public class WellAspect extends RuleAspect<WellAspect.Props> implements Drinkable {
  @DefDoc("Lets characters drink from its holder, which is never used up by that.")
  @AspectClass(WellAspect.class)
  public static class Props extends LiquidProps {}

  public WellAspect(Props props) {
    super(props);
  }

  @Override
  public int consumeCount() {
    return 0;
  }

  @Override
  public Outcome onDrink(Chara chara) {
    return props().params().toArgs(this, chara, TriggeredBy.DRINKING).run(props().effect());
  }
}
