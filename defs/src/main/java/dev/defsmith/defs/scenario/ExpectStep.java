package dev.defsmith.defs.scenario;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.defs.ability.Ability;
import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.ability.Step;
import dev.defsmith.defs.ability.Targeting;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.world.Where;
import dev.defsmith.defs.world.Who;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Checks what a UI would show for an ability, and uses nothing. */
@DefDoc("Expects what a targeting step offers, after some picks.")
public record ExpectStep(
    @DefDoc("The character.") @DefRequired @XmlAttribute Who who,
    @DefDoc("The ability.") @DefRequired @XmlAttribute DefRef<AbilityDef> ability,
    @DefDoc("The picks of the steps before.") List<Where> after,
    @DefDoc("How many things can be picked.") @XmlAttribute OptionalInt candidates,
    @DefDoc("How many squares are highlighted.") @XmlAttribute OptionalInt highlight,
    @DefDoc("Whether the player is asked.") @XmlAttribute Optional<Boolean> ask,
    @DefDoc("Whether another step follows.") @XmlAttribute Optional<Boolean> more,
    @DefDoc("In how many ways an AI could use the whole ability.") @XmlAttribute
        OptionalInt legalUses,
    Origin origin)
    implements ScenarioStep {
  @Override
  public void run(Play play) {
    Ability own = Use.find(who.require(play.args(), Chara.class), ability, origin);
    Targeting targeting = own.begin();
    for (Where pick : after) {
      targeting
          .pick(play.pick(pick))
          .ifPresent(
              refusal -> {
                throw Play.impossible(pick.place().origin(), refusal.message());
              });
    }
    Step step =
        targeting.step().orElseThrow(() -> Play.impossible(origin, ability + " has no step left"));
    candidates.ifPresent(
        count -> expect(play, "the number of candidates", count, step.candidates().size()));
    highlight.ifPresent(
        count -> expect(play, "the number of highlighted squares", count, step.highlight().size()));
    ask.ifPresent(value -> expect(play, "ask", value, step.ask()));
    more.ifPresent(value -> expect(play, "more", value, step.more()));
    legalUses.ifPresent(
        count -> expect(play, "the number of legal uses", count, own.legalUses().size()));
  }

  private void expect(Play play, String what, Object expected, Object actual) {
    play.expect(ability + ", " + what, expected.toString(), actual.toString(), origin);
  }
}
