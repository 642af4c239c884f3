package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.schemas.DefRef;
import java.util.List;

/** One held change to one stat, and the aspect that holds it. */
record Layer(RuleAspect<?> aspect, DefRef<StatDef> stat, Operation operation, NumberTerm operand) {
  static final int STAGES = 4;

  /** Whether its value depends on nothing but its aspect and the value beneath it. */
  boolean isSteady() {
    List<DefRef<?>> reads = operand instanceof Formula formula ? formula.reads() : List.of();
    return !isRestless(operand) && (reads.isEmpty() || (reads.size() == 1 && reads.contains(stat)));
  }

  /** Whether a term can change without a signal. */
  static boolean isRestless(NumberTerm term) {
    return term instanceof Formula formula
        ? formula.polls() || formula.drifts()
        : !(term instanceof NumberTerm.Constant);
  }

  boolean reads(DefRef<?> ref) {
    return operand instanceof Formula formula && !ref.equals(stat) && formula.reads().contains(ref);
  }

  /** Layers of an earlier stage lie beneath those of a later one. */
  int stage() {
    return switch (operation) {
      case ADD, SUB -> 0;
      case PERCENT -> 1;
      case MUL -> 2;
      case SET -> 3;
    };
  }

  /** Whether it sees its stat as the other layers of its stage do, and not their result. */
  boolean readsStartOfStage() {
    return stage() <= 1;
  }
}
