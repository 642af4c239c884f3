package dev.defsmith.defs.scenario;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;

/** Checks the order of cues. */
@DefDoc(
    "Expects these cues, in this order, since the last such step. Cues of other names are ignored.")
public record ExpectCues(
    @DefDoc("Their names.") @DefRequired @XmlAttribute List<String> are, Origin origin)
    implements ScenarioStep {
  @Override
  public void run(Play play) {
    List<String> actual = play.takeCues().stream().map(Cue::name).filter(are::contains).toList();
    play.expect("the order of cues", are.toString(), actual.toString(), origin);
  }
}
