package armory;

import dev.defsmith.defs.expression.Call;
import dev.defsmith.defs.expression.ExpressionFunction;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.HolderTerm;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.schemas.DefRef;

/** Adds {@code missing-health(unit)} to expressions: 0 when unhurt, and 1 at death. */
public final class MissingHealth implements ExpressionFunction {
  @Override
  public NumberTerm compile(Call call) {
    HolderTerm unit = HolderTerm.next(call);
    Place place = call.place();
    return frame -> of(unit.require(frame, place));
  }

  static double of(Holder unit) {
    DefRef<StatDef> health = unit.world().combat().health();
    return 1 - unit.stat(health) / unit.stats().max(health);
  }
}
