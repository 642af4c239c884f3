package dev.defsmith.defs.ability;

import static com.google.common.base.Preconditions.checkState;

import dev.defsmith.defs.ability.Refusal.Reason;
import dev.defsmith.defs.selector.Selector;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The picking of targets for one use of an ability. It can be dropped at any point, since only
 * {@link #commit} changes anything, and that checks everything again.
 */
public final class Targeting {
  private final Use use;
  private final List<Selector> steps;

  Targeting(Use use) {
    this.use = use;
    this.steps = use.def().targets();
  }

  /** Whether every step has been taken. */
  public boolean isComplete() {
    return use.picks.size() == steps.size();
  }

  /** The step to take next; empty if there is none. */
  public Optional<Step> step() {
    if (isComplete()) {
      return Optional.empty();
    }
    Selector selector = current();
    Selection candidates = new Selection();
    Selection shown = new Selection();
    use.guarded(
        args -> {
          selector.select(args, candidates);
          if (selector.asks()) {
            selector.highlight(args, shown);
          } else {
            selector.coverAll(args, shown);
          }
          return null;
        });
    boolean ask = selector.asks() && !(selector.isOptional() && candidates.size() == 0);
    return Optional.of(
        new Step(candidates.picks(), shown.cells(), ask, use.picks.size() + 1 < steps.size()));
  }

  /**
   * The next step for which the player must pick, after taking any that do not ask. If there is
   * none, {@link #commit} comes next.
   */
  public Optional<Step> stepToAsk() {
    return skipSilentSteps() == null ? step() : Optional.empty();
  }

  /** The cells that a candidate of this step would cover, to show under the cursor. */
  public List<Integer> preview(Pick candidate) {
    Selection covered = new Selection();
    if (!isComplete()) {
      use.guarded(args -> use.resolve(current(), candidate, args, covered));
    }
    return covered.cells();
  }

  /**
   * Why it cannot go on from here, if it cannot: the gate is shut, or the step has no candidate.
   */
  public Optional<Refusal> refusal() {
    Refusal refusal = use.guarded(use::checkGate);
    if (refusal == null && isComplete()) {
      refusal = use.guarded(use::checkEffect);
    } else if (refusal == null
        && !current().isOptional()
        && step().orElseThrow().candidates().isEmpty()) {
      refusal = use.noTarget();
    }
    return Optional.ofNullable(refusal);
  }

  /**
   * Takes the next step that asks, after any that do not. If it is refused, nothing has changed.
   */
  public Optional<Refusal> pick(Pick pick) {
    int before = use.picks.size();
    Refusal refusal = use.guarded(use::checkGate);
    refusal = refusal != null ? refusal : skipSilentSteps();
    if (refusal == null) {
      refusal =
          isComplete()
              ? new Refusal(Reason.BAD_TARGET, use.def().name() + " takes no more targets")
              : take(pick);
    }
    return refused(refusal, before);
  }

  /** Takes a step that does not ask, once the UI has shown it. */
  public Optional<Refusal> next() {
    checkState(!isComplete(), "no step is left");
    return Optional.ofNullable(take(null));
  }

  /** Takes back the last step that was taken; returns false if there was none. */
  public boolean back() {
    if (use.picks.isEmpty()) {
      return false;
    }
    use.picks.remove(use.picks.size() - 1);
    return true;
  }

  /** Checks the gate and every pick again, and if all is well, pays and applies the effect. */
  public Result commit() {
    List<Selection> chosen = List.copyOf(use.picks);
    use.picks.clear();
    Refusal refusal = use.guarded(use::checkGate);
    while (refusal == null && !isComplete()) {
      int index = use.picks.size();
      refusal = take(index < chosen.size() && current().asks() ? chosen.get(index).aim() : null);
    }
    refusal = refusal != null ? refusal : use.guarded(use::checkEffect);
    Result result = refusal != null ? Result.refused(refusal) : use.perform();
    use.picks.clear();
    if (!result.wasUsed()) {
      use.picks.addAll(chosen);
    }
    return result;
  }

  List<List<Pick>> completions() {
    List<List<Pick>> found = new ArrayList<>();
    if (use.guarded(use::checkGate) == null) {
      complete(new ArrayList<>(), found);
    }
    return found;
  }

  private void complete(List<Pick> chosen, List<List<Pick>> found) {
    int before = use.picks.size();
    if (skipSilentSteps() != null) {
      truncate(before);
      return;
    } else if (!isComplete()) {
      for (Pick candidate : candidates().picks()) {
        if (take(candidate) == null) {
          chosen.add(candidate);
          complete(chosen, found);
          chosen.remove(chosen.size() - 1);
          back();
        }
      }
    } else if (use.guarded(use::checkEffect) == null) {
      found.add(List.copyOf(chosen));
    }
    truncate(before);
  }

  private @Nullable Refusal skipSilentSteps() {
    Refusal refusal = null;
    while (refusal == null
        && !isComplete()
        && (!current().asks() || (current().isOptional() && candidates().size() == 0))) {
      refusal = take(null);
    }
    return refusal;
  }

  private Selection candidates() {
    Selection candidates = new Selection();
    use.guarded(
        args -> {
          current().select(args, candidates);
          return null;
        });
    return candidates;
  }

  private @Nullable Refusal take(@Nullable Pick pick) {
    Selection covered = new Selection();
    Refusal refusal = use.guarded(args -> use.resolve(current(), pick, args, covered));
    if (refusal == null) {
      use.picks.add(covered);
    }
    return refusal;
  }

  private Optional<Refusal> refused(@Nullable Refusal refusal, int before) {
    if (refusal != null) {
      truncate(before);
    }
    return Optional.ofNullable(refusal);
  }

  private void truncate(int size) {
    use.picks.subList(size, use.picks.size()).clear();
  }

  private Selector current() {
    return steps.get(use.picks.size());
  }
}
