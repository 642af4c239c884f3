package dev.defsmith.defs.scenario;

import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;

/** Scripts the next random numbers. */
@DefDoc(
    "Sets what the next rolls give. A chance succeeds if its roll is below it; a die shows its lowest side at 0.")
public record Rolls(
    @DefDoc("Numbers from 0 up to, but not including, 1.")
        @DefRequired
        @XmlAttribute
        @DefBounds(min = 0, max = 0.999999)
        List<Double> values)
    implements ScenarioStep {
  @Override
  public void run(Play play) {
    ScriptedRandom.install(play.world(), values);
  }
}
