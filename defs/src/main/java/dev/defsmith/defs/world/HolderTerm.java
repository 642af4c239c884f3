package dev.defsmith.defs.world;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.expression.Call;
import dev.defsmith.defs.expression.Frame;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.defs.expression.Site;
import dev.defsmith.defs.expression.Term;
import dev.defsmith.defs.expression.TruthTerm;
import dev.defsmith.schemas.DefRef;
import org.jspecify.annotations.Nullable;

/** A term that gives a unit, an item or another holder. Its members are its stats. */
@FunctionalInterface
public interface HolderTerm extends Term {
  String TYPE = "a unit";

  /** Null if there is none, as in an empty cell. */
  @Nullable Holder holder(Frame frame);

  /** Whether it is the holder whose changes a condition or layer hears of. */
  default boolean isLocal() {
    return false;
  }

  /** The holder, or else a fault at that place. */
  default Holder require(Frame frame, Place place) {
    Holder holder = holder(frame);
    if (holder == null) {
      throw place.fault("there is no such unit");
    }
    return holder;
  }

  /** Declares that an expression depends on a stat, tag or modifier of this holder. */
  default void declareRead(DefRef<?> ref, Site site) {
    if (isLocal()) {
      site.reads(ref);
    } else {
      site.polls();
    }
  }

  @Override
  default String type() {
    return TYPE;
  }

  @Override
  default Term member(String name, Site site) {
    if ((name.equals("x") || name.equals("y")) && !hasMember(name, site)) {
      return requireNonNull(requireNonNull(as(CellTerm.class)).member(name, site));
    }
    DefRef<StatDef> stat = site.def(StatDef.class, name);
    declareRead(stat, site);
    if (stat.get().decay() > 0) {
      site.drifts();
    }
    return new StatTerm(this, stat, site.place());
  }

  @Override
  default boolean hasMember(String name, Site site) {
    return site.findDef(StatDef.class, name).isPresent();
  }

  /** A unit stands for its cell. */
  @Override
  default <T extends Term> @Nullable T as(Class<T> wanted) {
    if (wanted != CellTerm.class) {
      return Term.super.as(wanted);
    }
    CellTerm cell =
        frame -> {
          Holder holder = holder(frame);
          return holder == null ? Board.NOWHERE : EffectArgs.of(frame).cellOf(holder);
        };
    return wanted.cast(cell);
  }

  @Override
  default @Nullable TruthTerm sameAs(Term other) {
    return other instanceof HolderTerm right
        ? frame -> holder(frame) == right.holder(frame)
        : other instanceof CellTerm cell ? cell.sameAs(this) : null;
  }

  /** The next argument of a call. */
  static HolderTerm next(Call call) {
    return call.next(HolderTerm.class, TYPE);
  }

  /** The next argument of a call if it has more than {@code later}, or else that variable. */
  static HolderTerm nextOr(String variable, int later, Call call) {
    return call.remaining() > later ? next(call) : call.variable(variable, HolderTerm.class, TYPE);
  }
}
