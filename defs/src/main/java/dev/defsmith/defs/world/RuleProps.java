package dev.defsmith.defs.world;

import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.core.link.Link;
import dev.defsmith.defs.expression.Frame;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Scope;
import dev.defsmith.schemas.Checked;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.Problems;
import java.util.ArrayList;
import java.util.List;

/** The props of a {@link RuleAspect}: what it does to the holder on which it acts. */
public abstract class RuleProps extends AspectProps implements RuleScope, Checked {
  @DefDoc("Values that are set once for each instance, and can be named in its expressions.")
  private List<Parameter> parameters = List.of();

  @DefDoc("The tags that describe it, and that it gives to its holder.")
  private List<DefRef<TagDef>> tags = List.of();

  @DefDoc("Effects that last as long as it acts on its holder.")
  private List<HeldEffect> held = List.of();

  @DefDoc("What it does when events happen.")
  private List<Handler> handlers = List.of();

  @DefDoc("Its holder cannot use abilities with these tags.")
  private List<DefRef<TagDef>> blocks = List.of();

  @DefDoc("Its holder takes no damage and no new modifiers with these tags.")
  private List<DefRef<TagDef>> immunities = List.of();

  /** How many parameters the props around these have. They come first in an aspect's values. */
  transient int inherited;

  /** How many values an aspect keeps: the inherited ones, and its own. */
  transient int argumentCount;

  /** Whether it has any tags, layers or listeners to put on a bearer. */
  transient boolean hasRules;

  /** The handlers that join a chain. */
  transient List<Handler> chained = List.of();

  public final List<Parameter> parameters() {
    return parameters;
  }

  public List<DefRef<TagDef>> tags() {
    return tags;
  }

  public final List<HeldEffect> held() {
    return held;
  }

  public final List<Handler> handlers() {
    return handlers;
  }

  public final List<DefRef<TagDef>> blocks() {
    return blocks;
  }

  public final List<DefRef<TagDef>> immunities() {
    return immunities;
  }

  /** Whether its aspect raises lifecycle events. */
  protected boolean hasLifecycle() {
    return false;
  }

  @Override
  public void declare(Scope scope, Object child) {
    RuleScope.super.declare(scope, child);
    Parameter.declare(parameters, scope, child, () -> new ArgumentTerm(scope.nextSlot()));
    if (child instanceof HeldEffect && held.contains(child)) {
      scope.forbidRolls("a held effect");
    }
  }

  /** An override must call this. */
  @Override
  public void check(Problems problems) {
    for (Handler handler : handlers) {
      if (handler.event().get().lifecycle() && !hasLifecycle()) {
        problems.error(
            "handlers",
            "only a ModifierDef hears " + handler.event(),
            "move the handler to a ModifierDef, and grant that as a trait");
      }
    }
  }

  @Override
  public void link(Link link) {
    super.link(link);
    for (Object outer : link.enclosing()) {
      inherited += outer instanceof RuleProps props ? props.parameters.size() : 0;
    }
    List<Handler> joining = new ArrayList<>();
    for (int i = 0; i < handlers.size(); i++) {
      handlers.get(i).index = i;
      if (!handlers.get(i).event().get().lifecycle()) {
        joining.add(handlers.get(i));
      }
    }
    chained = List.copyOf(joining);
    argumentCount = inherited + parameters.size();
    hasRules = !tags().isEmpty() || !held.isEmpty() || !chained.isEmpty();
  }

  private record ArgumentTerm(int slot) implements NumberTerm {
    @Override
    public double number(Frame frame) {
      return EffectArgs.of(frame).self().argument(slot);
    }
  }
}
