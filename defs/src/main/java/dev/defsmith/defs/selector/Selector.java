package dev.defsmith.defs.selector;

import dev.defsmith.defs.expression.Condition;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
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
import org.jspecify.annotations.Nullable;

/**
 * Finds what can be aimed at. As a targeting step it offers those candidates; in a loop it stands
 * for all that they cover.
 */
public abstract class Selector implements RuleScope {
  static final int UNLIMITED = Integer.MAX_VALUE;

  @DefDoc("The variable by which later steps and the effect name the pick.")
  @XmlAttribute
  private String name = "";

  @DefDoc("Whether the player picks one candidate. If not, the step takes them all, as a group.")
  @XmlAttribute
  private boolean ask = true;

  @DefDoc("Whether the ability goes on when there is no candidate.")
  @XmlAttribute
  private boolean optional;

  @DefDoc("Where ranges are measured from; the owner by default.")
  @XmlAttribute
  private @Nullable Where from;

  @DefDoc("The only candidate, if the aim is fixed.")
  @XmlAttribute
  private @Nullable Where at;

  @DefDoc("The greatest distance, rounded down.")
  @XmlAttribute
  private @Nullable Formula range;

  @DefDoc("The least distance, rounded down.")
  @XmlAttribute
  private @Nullable Formula minRange;

  @DefDoc(
      "Whether a candidate must be in line of sight. For a shape, walls also shield what it covers.")
  @XmlAttribute
  private boolean sight;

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
      gather(args, out);
    } else {
      addAim(args, at.holder(args), at.cell(args), out);
    }
    filter(args, out);
  }

  /**
   * The candidate that a pick stands for, as a cell stands for its unit; or null if there is none.
   */
  public final @Nullable Pick accept(EffectArgs args, Pick pick) {
    Selection one = new Selection();
    addAim(args, pick.holder(), pick.holder() == null ? pick.cell() : pick.holder().cell(), one);
    filter(args, one);
    return one.size() == 1 && (at == null || one.cell(0) == at.cell(args))
        ? one.picks().get(0)
        : null;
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
      cellsInRange(args, out);
      keepInReach(args, out);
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

  protected final boolean hasRange() {
    return range != null;
  }

  protected final boolean hasFixedAim() {
    return at != null;
  }

  protected final boolean needsSight() {
    return sight;
  }

  /** The cell from which it measures, or {@link Board#NOWHERE}. */
  protected final int origin(EffectArgs args) {
    return from == null ? args.owner().cell() : from.cell(args);
  }

  protected int range(EffectArgs args) {
    return range == null ? UNLIMITED : whole(range, args);
  }

  protected final void cellsInRange(EffectArgs args, Selection out) {
    GameMap map = args.map();
    int origin = origin(args);
    if (map != null && origin != Board.NOWHERE) {
      map.board().within(origin, range(args), out);
    }
  }

  static int whole(Formula formula, EffectArgs args) {
    return (int) Numbers.floor(formula.number(args));
  }

  private void addAim(EffectArgs args, @Nullable Holder holder, int cell, Selection out) {
    GameMap map = args.map();
    if (!picksHolders()) {
      out.add(holder == null || holder.map() == map ? cell : Board.NOWHERE);
    } else if (holder != null) {
      out.add(holder, holder.carrier() == null ? cell : Board.NOWHERE);
    } else if (map != null && map.contains(cell)) {
      out.add(fits(args, map.occupant(cell), cell) ? map.occupant(cell) : map.topThing(cell), cell);
    }
  }

  private void filter(EffectArgs args, Selection picks) {
    int kept = 0;
    for (int i = 0; i < picks.size(); i++) {
      if (fits(args, picks.holder(i), picks.cell(i))) {
        picks.move(i, kept++);
      }
    }
    picks.truncate(kept);
    keepInReach(args, picks);
    if (condition != null) {
      picks.keep(condition, args);
    }
  }

  private void keepInReach(EffectArgs args, Selection picks) {
    int most = range(args);
    int least = minRange == null ? 0 : whole(minRange, args);
    if (most == UNLIMITED && least == 0 && !sight) {
      return;
    }
    GameMap map = args.map();
    int origin = origin(args);
    int kept = 0;
    for (int i = 0; i < picks.size(); i++) {
      int cell = picks.cell(i);
      Holder holder = picks.holder(i);
      boolean inReach = holder != null && holder.carrier() != null;
      if (!inReach && map != null && origin != Board.NOWHERE && cell != Board.NOWHERE) {
        int distance = map.board().distance(origin, cell);
        inReach =
            distance >= least
                && distance <= most
                && (!sight || map.board().hasLineOfSight(origin, cell));
      }
      if (inReach) {
        picks.move(i, kept++);
      }
    }
    picks.truncate(kept);
  }
}
