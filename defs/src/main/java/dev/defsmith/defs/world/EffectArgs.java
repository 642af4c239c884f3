package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.expression.Frame;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.schemas.DefRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Everything that an effect or expression is about. Those that the rules hand to an effect are
 * reused as soon as it returns; one made with the constructor belongs to its maker.
 */
public final class EffectArgs extends Frame {
  /** The power of whatever has no power of its own. */
  public static final double NORMAL_POWER = 100;

  static final int NO_HANDLER = -1;

  private final World world;
  private RuleAspect<?> self;
  private Holder owner;
  private @Nullable Holder source;
  private double power = NORMAL_POWER;

  /** Which of its aspect's handlers runs here. */
  int handler = NO_HANDLER;

  // A flag says whether any field of its group is set. Most runs set few, and need not clear them.
  private boolean aimed;
  private @Nullable Holder target;
  private @Nullable Holder subject;
  private @Nullable Holder item;
  private @Nullable Event event;
  private int cell = Board.NOWHERE;

  private boolean detailed;
  @Nullable DefRef<?> running;
  private double range;
  private CurseState curseState = CurseState.NORMAL;
  private String triggeredBy = "";
  private List<Selection> picks = List.of();
  private Map<Class<?>, Object> extras = Map.of();

  /** Arguments whose owner and target are that holder, with no source. */
  public EffectArgs(Holder owner) {
    this.world = owner.world();
    this.self = owner;
    this.owner = owner;
  }

  /** The frame of an expression in a {@link RuleScope}. */
  public static EffectArgs of(Frame frame) {
    return (EffectArgs) frame;
  }

  public World world() {
    return world;
  }

  /** The aspect whose rule runs. */
  public RuleAspect<?> self() {
    return self;
  }

  /** The holder that has the handler or modifier, or that uses the ability or item. */
  public Holder owner() {
    return owner;
  }

  /** Who caused the event or applied the modifier; the owner if nobody did. */
  public Holder source() {
    return source == null ? owner : source;
  }

  /**
   * Who is credited with what an effect does: in an event the owner, else the source, if any. A
   * modifier without a source acts on others in its bearer's name, and on its bearer in nobody's.
   */
  public @Nullable Holder actor() {
    boolean own = event != null || (source == null && self.speaksForBearer() && subject() != owner);
    return own ? owner : source;
  }

  /** To whom it happens. */
  public Holder target() {
    return target == null ? owner : target;
  }

  /** The {@code %} of expressions: the target, unless {@code On} or a loop has chosen another. */
  public Holder subject() {
    return subject == null ? target() : subject;
  }

  /** The cell that a loop or a selector is looking at. */
  public int cell() {
    return cell;
  }

  /** The item or feat that is being used, or null. */
  public @Nullable Holder item() {
    return item;
  }

  /** The event that is being handled, or null. */
  public @Nullable Event event() {
    return event;
  }

  public double power() {
    return power;
  }

  public double range() {
    return range;
  }

  public CurseState curseState() {
    return curseState;
  }

  /** What set the effect off, such as drinking; empty if nothing says. */
  public String triggeredBy() {
    return triggeredBy;
  }

  /** What a targeting step picked; empty if it has not been taken. */
  public Selection pick(int step) {
    return step < picks.size() ? picks.get(step) : new Selection();
  }

  /** A value that the game or a mod has {@linkplain #put put} here. */
  public <T> Optional<T> get(Class<T> type) {
    return Optional.ofNullable(type.cast(extras.get(type)));
  }

  /** The owner's map, else the target's, or null. */
  public @Nullable GameMap map() {
    GameMap map = owner.map();
    return map != null ? map : target().map();
  }

  /** The cell of a holder, or {@link Board#NOWHERE} if that is on another map. */
  int cellOf(Holder holder) {
    GameMap map = map();
    return map == null || holder.map() == map ? holder.cell() : Board.NOWHERE;
  }

  /** The map, or else a fault at that place. */
  public GameMap map(Place place) {
    GameMap map = map();
    if (map == null) {
      throw place.fault(owner + " is on no map");
    }
    return map;
  }

  @Override
  public RandomGenerator random() {
    return world.random();
  }

  public EffectArgs setSelf(RuleAspect<?> self) {
    this.self = self;
    return this;
  }

  public EffectArgs setSource(@Nullable Holder source) {
    this.source = source;
    return this;
  }

  public EffectArgs setPower(double power) {
    this.power = power;
    return this;
  }

  public EffectArgs setTarget(@Nullable Holder target) {
    this.target = target;
    this.subject = null;
    return aimed();
  }

  public EffectArgs setSubject(Holder subject) {
    this.subject = subject;
    return aimed();
  }

  public EffectArgs setCell(int cell) {
    this.cell = cell;
    return aimed();
  }

  public EffectArgs setItem(@Nullable Holder item) {
    this.item = item;
    return aimed();
  }

  public EffectArgs setRange(double range) {
    this.range = range;
    return detailed();
  }

  public EffectArgs setCurseState(CurseState curseState) {
    this.curseState = curseState;
    return detailed();
  }

  public EffectArgs setTriggeredBy(String triggeredBy) {
    this.triggeredBy = triggeredBy;
    return detailed();
  }

  public EffectArgs setPicks(List<Selection> picks) {
    this.picks = picks;
    return detailed();
  }

  /** Names the def whose effect runs here, for the report of a loop. */
  public EffectArgs setRunning(DefRef<?> def) {
    running = def;
    return detailed();
  }

  /** Adds a value of the game's own, under its class, for the effects that run on these args. */
  public <T> EffectArgs put(Class<T> type, T value) {
    Map<Class<?>, Object> copy = new HashMap<>(extras);
    copy.put(type, value);
    extras = copy;
    return detailed();
  }

  /**
   * Applies an effect to a copy of these arguments, under the loop guard. A fault in an expression
   * ends the effect and goes to the world's fault listener.
   */
  public Outcome run(Effect effect) {
    CallStack calls = world.calls();
    EffectArgs copy = calls.push(this);
    try {
      return calls.admits() ? effect.apply(copy) : Outcome.NOTHING;
    } catch (ExpressionFault fault) {
      world.report(fault.diagnostic());
      return Outcome.NOTHING;
    } finally {
      calls.pop();
    }
  }

  void setEvent(Event event) {
    this.event = event;
    setTarget(event.target()).setItem(event.item());
  }

  /** A store of a reference costs more than a comparison, and these fields often stay the same. */
  void reset(RuleAspect<?> self, Holder owner, @Nullable Holder source) {
    if (this.self != self) {
      this.self = self;
    }
    if (this.owner != owner) {
      this.owner = owner;
    }
    if (this.source != source) {
      this.source = source;
    }
    power = self.power();
    handler = NO_HANDLER;
    if (aimed) {
      clearAim();
    }
    if (detailed) {
      clearDetails();
    }
  }

  void copyFrom(EffectArgs other) {
    reset(other.self, other.owner, other.source);
    copyNumbers(other);
    power = other.power;
    if (other.aimed) {
      aimed = true;
      target = other.target;
      subject = other.subject;
      item = other.item;
      event = other.event;
      cell = other.cell;
    }
    if (other.detailed) {
      detailed = true;
      range = other.range;
      curseState = other.curseState;
      triggeredBy = other.triggeredBy;
      picks = other.picks;
      extras = other.extras;
    }
  }

  private void clearAim() {
    aimed = false;
    target = null;
    subject = null;
    item = null;
    event = null;
    cell = Board.NOWHERE;
  }

  private void clearDetails() {
    detailed = false;
    running = null;
    range = 0;
    curseState = CurseState.NORMAL;
    triggeredBy = "";
    picks = List.of();
    extras = Map.of();
  }

  private EffectArgs aimed() {
    aimed = true;
    return this;
  }

  private EffectArgs detailed() {
    detailed = true;
    return this;
  }
}
