package dev.defsmith.defs.selector;

import dev.defsmith.defs.expression.Condition;
import dev.defsmith.defs.expression.Scope;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.CellTerm;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.PickTerm;
import dev.defsmith.defs.world.Role;
import dev.defsmith.defs.world.RuleScope;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.defs.world.Where;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds what can be aimed at. As a targeting step it offers those candidates; in a loop it stands
 * for all that they cover.
 */
public abstract class Selector extends Reach implements RuleScope {
  @DefDoc("The variable by which later steps and the effect name the pick.")
  @XmlAttribute
  private String name = "";

  @DefDoc("Whether the player picks one candidate. If not, the step takes them all, as a group.")
  @XmlAttribute
  private boolean ask = true;

  @DefDoc("Whether the ability goes on when there is no candidate.")
  @XmlAttribute
  private boolean optional;

  @DefDoc("The only candidate, if the aim is fixed.")
  @XmlAttribute
  private @Nullable Where at;

  @DefDoc("What a candidate, which is % here, must satisfy.")
  @XmlAttribute(name = "If")
  private @Nullable Condition condition;

  public final String name() {
    return name;
  }

  public boolean asks() {
    return ask;
  }

  public final boolean isOptional() {
    return optional;
  }

  /** Whether a candidate is a holder or a cell. */
  protected abstract boolean picksHolders();

  /** Adds at least every candidate. Range, sight and {@code If} are checked afterwards. */
  protected abstract void gather(EffectArgs args, Selection out);

  /** Whether this is the kind of thing that it picks. */
  protected abstract boolean fits(EffectArgs args, @Nullable Holder holder, int cell);

  /** Adds what is hit by aiming at a candidate; by default, just that. */
  public void cover(EffectArgs args, @Nullable Holder holder, int cell, Selection out) {
    out.add(holder, cell);
  }

  /** The type of its variable. */
  public final PickTerm.Kind kind() {
    return !asks()
        ? PickTerm.Kind.GROUP
        : picksHolders() ? PickTerm.Kind.HOLDER : PickTerm.Kind.CELL;
  }

  /** Fills an empty selection with the candidates. */
  public final void select(EffectArgs args, Selection out) {
    if (at == null) {
      gatherInReach(args, out);
      keepSatisfying(args, out);
    } else {
      selectMeant(args, at.holder(args), at.cell(args), out);
      out.truncate(Math.min(1, out.size()));
    }
  }

  /**
   * The candidate that a pick stands for, as a cell stands for its unit; or null if there is none.
   */
  public final @Nullable Pick accept(EffectArgs args, Pick pick) {
    Holder holder = pick.holder();
    Selection meant = new Selection();
    selectMeant(args, holder, holder == null ? pick.cell() : holder.cell(), meant);
    if (at == null) {
      return meant.size() == 0 ? null : new Pick(meant.holder(0), meant.cell(0));
    }
    Selection fixed = new Selection();
    select(args, fixed);
    return meant.picks().stream().filter(fixed.picks()::contains).findFirst().orElse(null);
  }

  /** Adds all that its candidates cover, each once. */
  public final void coverAll(EffectArgs args, Selection out) {
    CallStack calls = args.world().calls();
    Selection aims = calls.borrow();
    try {
      select(args, aims);
      for (int i = 0; i < aims.size(); i++) {
        cover(args, aims.holder(i), aims.cell(i), out);
      }
      if (!picksHolders() && aims.size() > 1 && out.size() != aims.size()) {
        out.dropRepeatedCells();
      }
    } finally {
      calls.giveBack(aims);
    }
  }

  /** Fills an empty selection with the cells that are in range, to show the player. */
  public void highlight(EffectArgs args, Selection out) {
    if (hasRange()) {
      cellsInReach(args, out);
    }
  }

  @Override
  public void declare(Scope scope, Object child) {
    RuleScope.super.declare(scope, child);
    scope.forbidRolls("a selector");
    if (child == condition) {
      scope.define("%", picksHolders() ? Role.SUBJECT : new CellTerm.Current());
    }
  }

  protected final boolean hasFixedAim() {
    return at != null;
  }

  void gatherInReach(EffectArgs args, Selection out) {
    gather(args, out);
    keepFitting(args, out);
    keepInReach(args, out);
  }

  final void keepFitting(EffectArgs args, Selection picks) {
    int kept = 0;
    for (int i = 0; i < picks.size(); i++) {
      if (fits(args, picks.holder(i), picks.cell(i))) {
        picks.move(i, kept++);
      }
    }
    picks.truncate(kept);
  }

  private void keepSatisfying(EffectArgs args, Selection picks) {
    if (condition != null) {
      picks.keep(condition, args);
    }
  }

  /**
   * The candidates that a holder or a cell can mean: its cell, or the unit and things, top first.
   */
  private void selectMeant(EffectArgs args, @Nullable Holder holder, int cell, Selection out) {
    GameMap map = args.map();
    if (!picksHolders()) {
      out.add(holder == null || holder.map() == map ? cell : Board.NOWHERE);
    } else if (holder != null) {
      out.add(holder, holder.carrier() == null ? cell : Board.NOWHERE);
    } else if (map != null && map.contains(cell)) {
      out.add(map.occupant(cell), cell);
      List<Holder> things = map.things(cell);
      for (int i = things.size() - 1; i >= 0; i--) {
        out.add(things.get(i), cell);
      }
    }
    keepFitting(args, out);
    keepInReach(args, out);
    keepSatisfying(args, out);
  }
}
