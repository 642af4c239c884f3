package dev.defsmith.defs.potion;

import com.google.common.collect.ImmutableList;
import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Feat;
import dev.defsmith.defs.entity.FeatDef;
import dev.defsmith.defs.world.CoreDefOf;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import java.util.List;

/** A feat that applies its potion to whoever steps in it, and is then gone. */
public class PotionPuddle extends Feat {
  @DefDoc("A puddle, whose potion acts on whoever steps in it.")
  @AspectClass(PotionPuddle.class)
  public static class Props extends FeatDef {
    @DefDoc("The potion that it holds until it is filled with another.")
    @DefRequired
    private PotionAspectProps potion;

    @Override
    public List<AspectProps> parts() {
      return ImmutableList.<AspectProps>builder().add(potion).addAll(super.parts()).build();
    }
  }

  @SuppressWarnings(
      "NullAway.Init") // Set on entering the world; the props see to it that there is one.
  private PotionAspect potion;

  public PotionPuddle(Props props) {
    super(props);
  }

  public final PotionAspect potion() {
    return potion;
  }

  /** Replaces its potion with a copy of another. */
  public final void fill(PotionAspect other) {
    Aspect<?> copy = other.copy();
    potion.detach();
    potion = (PotionAspect) attach(copy);
  }

  /** Its potion is there to be stepped in, and not to be drunk for ever. */
  @Override
  public boolean forwards(Class<?> callback) {
    return callback != Drinkable.class;
  }

  protected Outcome onSteppedOn(Chara chara) {
    Outcome outcome = potion.affect(chara, TriggeredBy.STEPPING);
    destroy();
    return outcome;
  }

  @Override
  protected void entered() {
    // A restored one has no potion if the mod of its own is missing.
    potion =
        find(PotionAspect.class)
            .orElseGet(() -> (PotionAspect) attach(((Props) def()).potion.create()));
  }

  @Override
  protected void restored() {
    entered();
  }

  @Override
  protected void reloaded() {
    entered();
  }

  @Override
  protected void activated(Holder bearer) {
    listen(
        world().ref(CoreDefOf.STEPPED_ON),
        Integer.MIN_VALUE,
        args -> args.target() instanceof Chara chara ? onSteppedOn(chara) : Outcome.NOTHING);
  }
}
