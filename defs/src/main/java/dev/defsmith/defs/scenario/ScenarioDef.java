package dev.defsmith.defs.scenario;

import dev.defsmith.defs.expression.Scope;
import dev.defsmith.defs.world.Action;
import dev.defsmith.defs.world.Effect;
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
import org.jspecify.annotations.Nullable;

/** A scenario. */
@DefDoc("A little story that sets up a map, acts, lets time pass and expects values.")
public final class ScenarioDef implements Def, RuleScope, Checked {
  @DefRequired private DefHeader header;

  @DefDoc("What it shows.")
  private String description = "";

  @DefDoc("The seed of its random numbers.")
  @XmlAttribute
  private long seed;

  @DefDoc("Its map; 12 by 12 open squares by default.")
  @DefDefault("")
  private ScenarioMap map;

  @DefDoc("What happens. Any effect is a step too, with On to say on whom.")
  @DefRequired
  private List<Action> steps;

  private transient @Nullable SpawnNames names;

  private ScenarioDef() {}

  @Override
  public DefHeader header() {
    return header;
  }

  public String description() {
    return description;
  }

  public List<Action> steps() {
    return steps;
  }

  /** The same scenario with other steps, which must spawn the same things in the same order. */
  public ScenarioDef withSteps(List<Action> others) {
    ScenarioDef copy = new ScenarioDef();
    copy.header = header;
    copy.description = description;
    copy.seed = seed;
    copy.map = map;
    copy.steps = List.copyOf(others);
    return copy;
  }

  long seed() {
    return seed;
  }

  ScenarioMap map() {
    return map;
  }

  @Override
  public void declare(Scope scope, Object child) {
    RuleScope.super.declare(scope, child);
    names = names == null ? new SpawnNames(steps) : names;
    scope.defineAll(names.before(child));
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
