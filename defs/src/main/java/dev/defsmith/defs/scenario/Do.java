package dev.defsmith.defs.scenario;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Who;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** Applies an effect in somebody's name. */
@DefDoc("Applies an effect with a character as its owner and source.")
public record Do(
    @DefDoc("The owner and source.") @DefRequired @XmlAttribute Who by,
    @DefDoc("The target; the owner by default.") @XmlAttribute @Nullable Who on,
    @DefDoc("The effect.") @DefRequired Effect effect,
    Origin origin)
    implements Located {
  @Override
  public void run(Play play) {
    Holder owner = by.require(play.args(), Holder.class);
    play.args(owner)
        .setSource(owner)
        .setTarget(on == null ? null : on.require(play.args(), Holder.class))
        .run(effect);
  }
}
