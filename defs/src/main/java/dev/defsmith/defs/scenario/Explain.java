package dev.defsmith.defs.scenario;

import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.defs.world.Who;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Shows how a stat comes to its value. */
@DefDoc("Writes a stat's base and layers to the trace.")
public record Explain(
    @DefDoc("Whose stat.") @DefRequired @XmlAttribute Who who,
    @DefDoc("The stat.") @DefRequired @XmlAttribute DefRef<StatDef> stat)
    implements ScenarioStep {
  @Override
  public void run(Play play) {
    Holder holder = who.require(play.args(), Holder.class);
    (holder + ": " + holder.stats().explain(stat)).lines().forEach(play::say);
  }
}
