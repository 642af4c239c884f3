package dev.defsmith.defs.world;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectCode;
import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.core.link.Link;
import dev.defsmith.defs.expression.Value;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import java.util.List;
import java.util.Map;

/** Stands in a list of aspects for a def of its own, together with arguments for it. */
public abstract class Grant extends AspectProps implements RuleScope {
  @DefDoc("Values for the def's parameters, as in <level>2</level>.")
  Map<String, Value> args = Map.of();

  protected abstract DefRef<? extends RuleDef> granted();

  @Override
  public final Class<?> aspectClass() {
    return granted().get().aspectClass();
  }

  /** The def itself, so that a def which comes to grant itself is found at load. */
  @Override
  public final List<AspectProps> parts() {
    return List.of(granted().get());
  }

  @Override
  public final Aspect<?> create() {
    RuleAspect<?> aspect = (RuleAspect<?>) granted().get().create();
    aspect.given = args;
    return aspect;
  }

  @Override
  public final void link(Link link) {
    Parameter.check(granted().get().parameters(), args, granted().id(), link);
    if (!aspects().isEmpty()) {
      link.report(
          AspectCode.ASPECT_MISPLACED
              .error(link.origin("aspects"), "a grant cannot hold aspects")
              .withHelp("put them in " + granted()));
    }
  }
}
