package dev.defsmith.defs.effect;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Operation;
import dev.defsmith.defs.world.RuleCode;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** An effect that changes one number, in exactly one of five ways. */
abstract class ChangeEffect extends TargetedEffect implements Linkable {
  @DefDoc("What to add.")
  @XmlAttribute
  private @Nullable Formula add;

  @DefDoc("What to subtract.")
  @XmlAttribute
  private @Nullable Formula sub;

  @DefDoc("The percentage to add: 20 is a fifth more. Held ones are summed before they apply.")
  @XmlAttribute
  private @Nullable Formula percent;

  @DefDoc("What to multiply by.")
  @XmlAttribute
  private @Nullable Formula mul;

  @DefDoc("The new value.")
  @XmlAttribute
  private @Nullable Formula set;

  private transient Operation operation = Operation.ADD;
  private transient @Nullable Formula operand;

  @Override
  public void link(Link link) {

    int count = 0;
    for (Operation candidate : Operation.values()) {
      Formula formula =
          switch (candidate) {
            case ADD -> add;
            case SUB -> sub;
            case PERCENT -> percent;
            case MUL -> mul;
            case SET -> set;
          };
      if (formula != null) {
        operation = candidate;
        operand = formula;
        count++;
      }
    }
    if (count != 1) {
      link.report(
          RuleCode.RULE_MISUSE
              .error(
                  link.origin(),
                  getClass().getSimpleName()
                      + " needs exactly one of Add, Sub, Percent, Mul and Set")
              .withHelp(count > 1 ? "write one effect for each" : ""));
    }
  }

  final boolean hasOperand() {
    return operand != null;
  }

  final Operation operation() {
    return operation;
  }

  final Formula operand() {
    return requireNonNull(operand);
  }

  final double change(double value, EffectArgs args) {
    return operand().place().finite(operation.apply(value, operand().number(args)));
  }
}
