package dev.defsmith.defs.modifier;

import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Handler;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.QuickEffect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The handlers that a modifier runs on one occasion, such as its first application. */
final class Routine {
  static final Routine NONE = new Routine(List.of());

  private final Handler[] handlers;
  private final int size;

  // The first two effects, if they can be tried without arguments. A loop would cost more.
  private final @Nullable QuickEffect first;
  private final @Nullable QuickEffect second;

  private Routine(List<Handler> handlers) {
    this.handlers = handlers.toArray(new Handler[0]);
    size = handlers.size();
    first = size > 0 ? handlers.get(0).quick() : null;
    second = size > 1 ? handlers.get(1).quick() : null;
  }

  /** The handlers of one moment after those of another. */
  static Routine of(List<Moment> moments, List<Handler> handlers) {
    List<Handler> own = new ArrayList<>();
    for (Moment moment : moments) {
      own.addAll(moment.among(handlers));
    }
    return own.isEmpty() ? NONE : new Routine(own);
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Runs the handlers for as long as the modifier is active. */
  void run(Modifier modifier, Holder owner, @Nullable Holder source) {
    int done = 0;
    if (first != null && modifier.isActive() && first.applyQuickly(source, owner)) {
      done = second != null && modifier.isActive() && second.applyQuickly(source, owner) ? 2 : 1;
    }
    if (done < size) {
      runFrom(done, modifier, owner, source);
    }
  }

  /** Runs the handlers of an application, and those of {@code Stack} for each further stack. */
  void runForStacks(int gained, Modifier modifier, Holder owner, @Nullable Holder source) {
    Routine onStack = modifier.props().onStack;
    int outer = modifier.uncounted;
    modifier.uncounted += gained - 1;
    try {
      runFrom(0, modifier, owner, source);
      while (!onStack.isEmpty()
          && modifier.uncounted > outer
          && modifier.isActive()
          && owner.world().calls().admits()) {
        if (--modifier.uncounted < modifier.stacks) {
          onStack.runFrom(0, modifier, owner, source);
        }
      }
    } finally {
      modifier.uncounted = outer;
    }
  }

  /** Runs every handler of a modifier that has left, on the arguments on top of the stack. */
  void runLast(Modifier modifier, EffectArgs args) {
    for (Handler handler : handlers) {
      handler.run(modifier, args);
    }
  }

  private void runFrom(int start, Modifier modifier, Holder owner, @Nullable Holder source) {
    CallStack calls = owner.world().calls();
    EffectArgs args = calls.push(modifier, owner, source);
    try {
      for (int i = start; i < size && modifier.isActive(); i++) {
        handlers[i].run(modifier, args);
      }
    } finally {
      calls.pop();
    }
  }
}
