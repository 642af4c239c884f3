package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.expression.Scope;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** An aspect's answer to an event: a priority, a gate and an effect. */
@DefDoc("What an aspect does when an event happens.")
public final class Handler extends Gate {
  @DefDoc("The event.")
  @DefRequired
  @XmlAttribute
  private DefRef<EventDef> event;

  @DefDoc("Higher runs first; equal ones run in the order in which they arrived.")
  @XmlAttribute
  private int priority;

  @DefDoc("What it does.")
  @DefRequired
  private Effect effect;

  /** Its position among the handlers of its props, or a negative number if it was made in code. */
  transient int index;

  private Handler() {}

  Handler(DefRef<EventDef> event, int priority, Effect effect, int index) {
    this.event = event;
    this.priority = priority;
    this.effect = effect;
    this.index = index;
  }

  public DefRef<EventDef> event() {
    return event;
  }

  public int priority() {
    return priority;
  }

  @Override
  public void declare(Scope scope, Object child) {
    super.declare(scope, child);
    event.get().declare(scope, child);
  }

  /** Its effect, if a modifier can try that without arguments. Ask once it is linked. */
  public @Nullable QuickEffect quick() {
    return isOpen() && effect instanceof QuickEffect quick && quick.canBeQuick() ? quick : null;
  }

  /** Runs on the arguments on top of the stack. It can be running twice at once, and no more. */
  public void run(RuleAspect<?> aspect, EffectArgs args) {
    CallStack calls = args.world().calls();
    args.handler = index;
    try {
      if (calls.isRunningTwice(aspect, index) || !calls.admits()) {
        return;
      } else if (isOpen()) {
        effect.apply(args);
      } else {
        runGated(aspect, args);
      }
    } catch (ExpressionFault fault) {
      args.world().report(fault.diagnostic());
    }
  }

  private void runGated(RuleAspect<?> aspect, EffectArgs args) {
    GateState state = hasState() ? aspect.handlerState(index) : GateState.NONE;
    if (pass(args, args.owner(), state)) {
      try {
        effect.apply(args);
      } finally {
        if (isSpent(state)) {
          aspect.spent();
        }
      }
    }
  }
}
