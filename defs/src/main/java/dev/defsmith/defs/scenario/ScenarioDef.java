package dev.defsmith.defs.scenario;

import dev.defsmith.defs.expression.Scope;
import dev.defsmith.defs.world.Action;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.PickTerm;
import dev.defsmith.defs.world.RuleScope;
import dev.defsmith.schemas.Checked;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefRequired;
import dev.defsmith.schemas.Problems;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;

/** A scenario. */
@DefDoc("A little story that sets up a map, acts, lets time pass and expects values.")
public record ScenarioDef(
    DefHeader header,
    @DefDoc("What it shows.") @DefDefault("") String description,
    @DefDoc("The seed of its random numbers.") @XmlAttribute long seed,
    @DefDoc("Its map; 12 by 12 open squares by default.") @DefDefault("") ScenarioMap map,
    @DefDoc("What happens. Any effect is a step too, with On to say on whom.") @DefRequired
        List<Action> steps)
    implements Def, RuleScope, Checked {
  @Override
  public void declare(Scope scope, Object child) {
    RuleScope.super.declare(scope, child);
    int index = 0;
    for (int i = 0; i < steps.size() && steps.get(i) != child; i++) {
      if (steps.get(i) instanceof Spawn spawn) {
        PickTerm term = new PickTerm(index++, PickTerm.Kind.HOLDER);
        spawn.name().ifPresent(name -> scope.define(name, term));
      }
    }
  }

  @Override
  public void check(Problems problems) {
    for (Action step : steps) {
      if (!(step instanceof ScenarioStep || step instanceof Effect)) {
        problems.error(
            "steps", step.getClass().getName() + " is neither a ScenarioStep nor an Effect", "");
      }
    }
  }
}
