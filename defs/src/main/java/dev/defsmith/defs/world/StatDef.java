package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.expression.Scope;
import dev.defsmith.schemas.Checked;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.Problems;
import dev.defsmith.schemas.Translatable;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A number that every holder has. */
@DefDoc("A number that every holder has: layered, like attack, or a pool, like health.")
public record StatDef(
    DefHeader header,
    @DefDoc("The name that players see.") @DefDefault("") Translatable label,
    @DefDoc("Whether it is spent and refilled, rather than computed from a base and layers.")
        @XmlAttribute
        boolean pool,
    @DefDoc("Where it starts. Without it: 0, or Max for a pool that does not decay.")
        @XmlAttribute(name = "Default")
        OptionalDouble initial,
    @DefDoc("The lowest value.") @XmlAttribute @Nullable Formula min,
    @DefDoc("The highest value.") @XmlAttribute @Nullable Formula max,
    @DefDoc("How it is made a whole number.") @XmlAttribute @DefDefault("None") Rounding round,
    @DefDoc("How much a pool loses per time unit, down to Min or 0.")
        @XmlAttribute
        @DefBounds(min = 0)
        double decay,
    @DefDoc("How long a pool waits after each change before it decays.")
        @XmlAttribute
        @DefBounds(min = 0)
        double linger)
    implements LabelledDef, RuleScope, Checked {

  public enum Rounding {
    NONE,
    DOWN,
    NEAREST,
    UP;

    double apply(double value) {
      return switch (this) {
        case NONE -> value;
        case DOWN -> Numbers.floor(value);
        case NEAREST -> Numbers.round(value);
        case UP -> Numbers.ceil(value);
      };
    }
  }

  @Override
  public void declare(Scope scope, Object child) {
    RuleScope.super.declare(scope, child);
    scope.forbidRolls("a stat's limit");
  }

  @Override
  public void check(Problems problems) {
    if (decay > 0 && !pool) {
      problems.error("decay", "only a pool can decay", "add Pool=\"true\"");
    }
    if (min != null && max != null && min.literalOr(Double.NaN) > max.literalOr(Double.NaN)) {
      problems.error("min", "Min is above Max", "swap them");
    }
    if (linger > 0 && decay == 0) {
      problems.error("linger", "Linger has no meaning without Decay", "add Decay");
    }
  }

  List<Formula> limits() {
    return Stream.of(min, max).filter(Objects::nonNull).toList();
  }
}
