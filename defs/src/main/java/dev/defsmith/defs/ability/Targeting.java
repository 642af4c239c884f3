package dev.defsmith.defs.ability;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.primitives.ImmutableIntArray;
import dev.defsmith.defs.selector.Selector;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.Selection;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The picking of targets for one use of an ability. It can be dropped at any point, since only
 * {@link #commit} changes anything, and that checks everything again.
 */
public final class Targeting {
  private final Use use;

  /** How many steps had been taken before each call that {@link #back} can undo. */
  private final Deque<Integer> history = new ArrayDeque<>();

  Targeting(Use use) {
    this.use = use;
  }

  /** Whether every step has been taken. */
  public boolean isComplete() {
    return use.picks.isComplete();
  }

  /** The step to take next; empty if there is none. */
  public Optional<Step> step() {
    if (isComplete()) {
      return Optional.empty();
    }
    Selector step = use.step();
    Selection candidates = new Selection();
    Selection shown = new Selection();
    if (use.fill(candidates, step::select) == null) {
      use.fill(shown, step.asks() ? step::highlight : step::coverAll);
    }
    boolean ask = step.asks() && !(step.isOptional() && candidates.size() == 0);
    boolean more = use.picks.size() + 1 < use.def.targets().size();
    return Optional.of(new Step(candidates.picks(), cells(shown), ask, more));
  }

  /**
   * The next step for which the player must pick, after taking any that do not ask. If there is
   * none, {@link #commit} comes next.
   */
  public Optional<Step> stepToAsk() {
    return use.takeSilentSteps() == null ? step() : Optional.empty();
  }

  /** The cells that a candidate of this step would cover, to show under the cursor. */
  public List<Integer> preview(Pick candidate) {
    int step = use.picks.size();
    Selection covered = new Selection();
    if (!isComplete() && use.take(candidate) == null) {
      use.fill(covered, (args, out) -> out.addAll(args.pick(step)));
      use.picks.truncate(step);
    }
    return cells(covered);
  }

  /**
   * Why it cannot go on from here, if it cannot: the gate is shut, or a step up to the next one
   * that asks has no candidate.
   */
  public Optional<Refusal> refusal() {
    int before = use.picks.size();
    Refusal refusal = use.checkGate();
    refusal = refusal != null ? refusal : use.takeSilentSteps();
    if (refusal == null) {
      refusal = isComplete() ? use.checkEffect() : checkCandidates();
    }
    use.picks.truncate(before);
    return Optional.ofNullable(refusal);
  }

  /**
   * Takes the next step that asks, after any that do not. If it is refused, nothing has changed.
   */
  public Optional<Refusal> pick(Pick pick) {
    int before = use.picks.size();
    Refusal refusal = use.checkGate();
    return record(before, refusal != null ? refusal : use.answer(pick));
  }

  /** Takes a step that does not ask, once the UI has shown it. */
  public Optional<Refusal> next() {
    checkState(!isComplete(), "no step is left");
    int before = use.picks.size();
    return record(before, use.take(null));
  }

  /** Takes back the last {@link #pick} or {@link #next}; returns false if there was none. */
  public boolean back() {
    boolean any = !history.isEmpty();
    use.picks.truncate(any ? history.pop() : 0);
    return any;
  }

  /** Checks the gate and every pick again, and if all is well, pays and applies the effect. */
  public Result commit() {
    Use fresh = use.anew();
    Refusal refusal = fresh.checkGate();
    for (int step = 0; refusal == null && step < use.picks.size(); step++) {
      refusal = fresh.take(use.picks.aim(step));
    }
    Result result = refusal != null ? Result.refused(refusal) : Deed.perform(fresh);
    if (result.wasUsed()) {
      use.picks.truncate(0);
      history.clear();
    }
    return result;
  }

  private @Nullable Refusal checkCandidates() {
    Selection candidates = new Selection();
    Refusal fault = use.fill(candidates, use.step()::select);
    return fault == null && candidates.size() == 0 ? use.noTarget() : fault;
  }

  private Optional<Refusal> record(int before, @Nullable Refusal refusal) {
    if (refusal == null) {
      history.push(use.picks.size() - 1);
    } else {
      use.picks.truncate(before);
    }
    return Optional.ofNullable(refusal);
  }

  private static List<Integer> cells(Selection picks) {
    ImmutableIntArray.Builder cells = ImmutableIntArray.builder(picks.size());
    for (int i = 0; i < picks.size(); i++) {
      if (picks.cell(i) != Board.NOWHERE) {
        cells.add(picks.cell(i));
      }
    }
    return cells.build().asList();
  }
}
