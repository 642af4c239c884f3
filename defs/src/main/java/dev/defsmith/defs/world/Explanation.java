package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.schemas.DefRef;
import java.util.List;

/**
 * How a stat comes to its value.
 *
 * @param base the base of a layered stat, or the content of a pool
 * @param value the result, after limits and rounding
 */
public record Explanation(DefRef<StatDef> stat, double base, List<Line> layers, double value) {
  /** One layer, with the aspect that holds it and the value so far. */
  public record Line(RuleAspect<?> source, Operation operation, double operand, double result) {
    @Override
    public String toString() {
      String amount = Numbers.format(operand);
      String change =
          switch (operation) {
            case ADD -> "+ " + amount;
            case SUB -> "- " + amount;
            case PERCENT -> "+ " + amount + "%";
            case MUL -> "x " + amount;
            case SET -> "set to " + amount;
          };
      return change + " from " + source + " = " + Numbers.format(result);
    }
  }

  @Override
  public String toString() {
    StringBuilder text =
        new StringBuilder(
            stat + " is " + Numbers.format(value) + "\n  base " + Numbers.format(base));
    layers.forEach(line -> text.append("\n  ").append(line));
    if (value != (layers.isEmpty() ? base : layers.get(layers.size() - 1).result())) {
      text.append("\n  limits and rounding = ").append(Numbers.format(value));
    }
    return text.toString();
  }
}
