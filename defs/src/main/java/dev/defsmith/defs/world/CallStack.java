package dev.defsmith.defs.world;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rules that are running in one world. It lends out reusable arguments, guards against loops,
 * and runs the watchers of what changed when the outermost rule has ended. Only code that adds a
 * new kind of rule needs it: each push needs its pop, in a {@code finally}.
 */
public final class CallStack {
  /** How deep rules can call each other. */
  public static final int MAX_DEPTH = 100;

  /** How many rules one call from the game, or one timer, can set off. */
  public static final int MAX_RUNS = 1_000_000;

  private final World world;
  private EffectArgs[] frames = {};
  private int depth;
  private int nesting;
  private int runs;
  private boolean broken;
  private boolean settling;
  private final List<Holder> dirtyHolders = new ArrayList<>();
  private final List<Watcher> dirtyWatchers = new ArrayList<>();
  private boolean unsettled;
  private final Pool<Selection> spareSelections = new Pool<>();

  CallStack(World world) {
    this.world = world;
  }

  /** Arguments for a rule of that aspect, with nothing else set. */
  public EffectArgs push(RuleAspect<?> self, Holder owner, @Nullable Holder source) {
    EffectArgs args = next(owner);
    args.reset(self, owner, source);
    return args;
  }

  /** A copy of other arguments, which the caller may change. */
  public EffectArgs push(EffectArgs model) {
    EffectArgs args = next(model.owner());
    args.copyFrom(model);
    return args;
  }

  public void pop() {
    depth--;
    end();
  }

  /** Starts several changes that watchers should see only together. It needs its {@link #end}. */
  public void begin() {
    nesting++;
  }

  public void end() {
    if (--nesting == 0 && !settling) {
      settle();
      resetGuard();
    }
  }

  /** Ends what may be the middle of a rule that has pushed nothing, and settles for itself. */
  void endQuietly() {
    nesting--;
  }

  /** Pops after a mere reading, which must set nothing off. */
  void popQuietly() {
    depth--;
    endQuietly();
  }

  /** An empty selection for scratch work, to be {@linkplain #giveBack given back}. */
  public Selection borrow() {
    Selection spare = spareSelections.take();
    return spare == null ? new Selection() : spare;
  }

  public void giveBack(Selection selection) {
    selection.truncate(0);
    spareSelections.put(selection);
  }

  /** Whether a rule of that aspect is running. */
  public boolean isRunning(RuleAspect<?> aspect) {
    for (int i = 0; i < depth; i++) {
      if (frames[i].self() == aspect) {
        return true;
      }
    }
    return false;
  }

  /** Has a watcher look at a holder when the outermost rule has ended. */
  public void defer(Holder holder, Watcher watcher) {
    int last = dirtyHolders.size() - 1;
    if (last < 0
        || settling
        || dirtyHolders.get(last) != holder
        || dirtyWatchers.get(last) != watcher) {
      dirtyHolders.add(holder);
      dirtyWatchers.add(watcher);
      unsettled = true;
    }
  }

  /** Whether the rule on top may run. If not, the loop has been reported. */
  public boolean admits() {
    if (!broken && (depth > MAX_DEPTH || (depth > 1 && ++runs > MAX_RUNS))) {
      breakLoop(
          depth > MAX_DEPTH
              ? "nest more than " + MAX_DEPTH + " deep"
              : "ran more than " + MAX_RUNS + " times",
          chain(),
          frames[depth - 1].self());
    }
    return !broken;
  }

  /** Whether a handler is running twice already, beneath the top. */
  boolean isRunningTwice(RuleAspect<?> aspect, int handler) {
    int count = 0;
    for (int i = depth - 2; i >= 0; i--) {
      count += frames[i].handler == handler && frames[i].self() == aspect ? 1 : 0;
    }
    return count >= 2;
  }

  boolean isIdle() {
    return nesting == 0 && !settling;
  }

  /** Drops the deferred watchers without running them. */
  void forget() {
    dirtyHolders.clear();
    dirtyWatchers.clear();
  }

  @Nullable EffectArgs top() {
    return depth == 0 ? null : frames[depth - 1];
  }

  /** Runs the deferred watchers, unless a rule is still running. */
  public void settle() {
    if (unsettled && nesting == 0 && !settling) {
      runWatchers();
    }
  }

  private void runWatchers() {
    settling = true;
    RuntimeException failure = null;
    try {
      for (int i = 0; i < dirtyHolders.size(); i++) {
        Holder holder = dirtyHolders.get(i);
        if (i >= MAX_RUNS && !broken) {
          List<String> last =
              dirtyWatchers.subList(i - 10, i).stream().map(Object::toString).toList();
          breakLoop("were checked more than " + MAX_RUNS + " times", last, holder);
        }
        if (i > MAX_RUNS) {
          break;
        } else if (holder.isLive()) {
          try {
            dirtyWatchers.get(i).recheck(holder);
          } catch (RuntimeException e) {
            // The others would never hear of their changes.
            failure = failure == null ? e : failure;
          }
        }
      }
    } finally {
      dirtyHolders.clear();
      dirtyWatchers.clear();
      settling = false;
      unsettled = false;
      resetGuard();
    }
    if (failure != null) {
      throw failure;
    }
  }

  private void resetGuard() {
    runs = 0;
    broken = false;
  }

  private EffectArgs next(Holder owner) {
    if (depth == frames.length) {
      frames = Arrays.copyOf(frames, depth + 1);
      frames[depth] = new EffectArgs(owner);
    }
    begin();
    return frames[depth++];
  }

  private List<String> chain() {
    List<String> chain = new ArrayList<>();
    for (int i = 0; i < depth; i++) {
      EffectArgs frame = frames[i];
      Event event = frame.event();
      if (frame.handler != EffectArgs.NO_HANDLER) {
        chain.add(
            frame.self()
                + " on "
                + (event != null
                    ? event.ref()
                    : frame.self().props().handlers().get(frame.handler).event()));
      } else if (frame.running != null) {
        chain.add(frame.running.id());
      }
    }
    return chain;
  }

  /** Nothing more runs until the outermost rule has ended. */
  private void breakLoop(String what, List<String> chain, RuleAspect<?> last) {
    broken = true;
    Set<String> seen = new HashSet<>();
    int end = 0;
    while (end < chain.size() && seen.add(chain.get(end))) {
      end++;
    }
    String text =
        String.join(" -> ", chain.subList(0, Math.min(end + 1, chain.size()))) + " -> ...";
    Origin origin = last.props().origin().orElseGet(() -> new Source("", last.toString()).origin());
    world.report(
        RuleCode.RULE_LOOP
            .error(origin, "rules " + what + ": " + text)
            .withHelp("end the loop with an If, a Cooldown or Uses"));
  }
}
