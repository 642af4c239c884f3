package dev.defsmith.defs.world;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.language.Language;
import dev.defsmith.core.language.Named;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.schemas.DefRef;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A thing in a world: a character, an item, a feat or a map. It is the root of its own aspects, has
 * stats, and hears events. A game keeps one beside each object of its own.
 */
public abstract class Holder extends RuleAspect<HolderDef<?>> implements Named {
  static final Watcher CLAMP_POOLS = holder -> holder.stats().clampPools();

  @SuppressWarnings("NullAway.Init") // These three are set before anybody is given the holder.
  private World world;

  @SuppressWarnings("NullAway.Init")
  private Stats stats;

  @SuppressWarnings("NullAway.Init")
  private Clock clock;

  /** See {@link Acting}. */
  @Nullable List<RuleAspect<?>> guests;

  @Nullable Chain chain;
  @Nullable Watches watches;
  @Nullable GameMap map;
  int cell = Board.NOWHERE;
  Combat.Life life = Combat.Life.ALIVE;

  /** Kept here for {@link Stats}: it changes so often that a further cache miss would show. */
  double health;

  /** Whether a pool may hold more than its limit allows, so that it must be capped when read. */
  boolean mayOverflow;

  /** One bit for each event that may have something to run, by its index modulo 64. */
  long listening;

  /** Whether it may have something to run when it deals or takes damage. */
  boolean hearsDamage;

  /** Whether it has ever had a watcher, or a layer that reads something. */
  boolean observed;

  boolean live;
  private long id;
  String name = "";
  private String team = "";
  private @Nullable Object host;
  private Map<String, GateState> gateStates = Map.of();

  protected Holder(HolderDef<?> def) {
    super(def);
  }

  public final World world() {
    return world;
  }

  /** A number that no other holder of its world has had. */
  public final long id() {
    return id;
  }

  /** Whether it is in its world, and not destroyed. */
  public final boolean isLive() {
    return live;
  }

  public final boolean isDead() {
    return life == Combat.Life.DEAD;
  }

  /** Whether it fills its cell, so that no other unit can enter. */
  public boolean isUnit() {
    return false;
  }

  public final Stats stats() {
    return stats;
  }

  public final double stat(DefRef<StatDef> stat) {
    return stats.get(stat);
  }

  /**
   * Gives every base and pool the value that its def gives it, with dice rolled again. The dead
   * come back to life.
   */
  public final void resetToDef() {
    world.calls().begin();
    try {
      StartingStats.reset(this);
      world.combat.revive(null, this, stat(world.combat.health()));
    } finally {
      world.calls().end();
    }
  }

  /** Whether its def, or an aspect that acts on it, gives it a tag or category. */
  public final boolean hasTag(DefRef<?> tag) {
    return Acting.grants(this, tag);
  }

  /** The aspect that makes it immune to any of those tags, or null. */
  public final @Nullable RuleAspect<?> immunityTo(List<DefRef<TagDef>> tags) {
    return Acting.firstWith(this, RuleProps::immunities, tags);
  }

  /** The aspect that blocks abilities with any of those tags, or null. */
  public final @Nullable RuleAspect<?> blockOn(List<DefRef<TagDef>> tags) {
    return Acting.firstWith(this, RuleProps::blocks, tags);
  }

  /** Raises an event with no values on it; returns whether the built-in behaviour should follow. */
  public final boolean raise(DefRef<EventDef> event, @Nullable Holder source) {
    if (!listensTo(event)) {
      return true;
    }
    try (Event raised = world.event(event)) {
      return raised.setSource(source).raise(this);
    }
  }

  /** False if raising that event here is sure to do nothing. */
  public final boolean listensTo(DefRef<EventDef> event) {
    return (listening >>> event.index() & 1) != 0;
  }

  /** The clock on which its timers and cooldowns run. */
  public final Clock clock() {
    return clock;
  }

  /** Puts it, and what it carries, on another clock. Timers keep the time that they have left. */
  public final void setClock(Clock next) {
    if (next == clock) {
      return;
    }
    Clock last = clock;
    long shift = next.now() - last.now();
    clock = next;
    if (watches != null) {
      watches.move(last, next);
    }
    stats.shiftTime(shift);
    gateStates.values().forEach(state -> state.shiftTime(shift));
    shiftTime(shift);
    for (RuleAspect<?> aspect : nested(RuleAspect.class)) {
      if (aspect instanceof Holder carried) {
        carried.setClock(next);
      } else if (aspect.bearer() == this) {
        aspect.shiftTime(shift);
      }
    }
  }

  /** As {@link #gateState}, but only to read: it is {@link GateState#NONE} until there is one. */
  public final GateState findGateState(String def) {
    return gateStates.getOrDefault(def, GateState.NONE);
  }

  /** What the gate of an ability or modifier remembers about it, by {@link RuleDef#gateKey}. */
  public final GateState gateState(String def) {
    GateState state = gateStates.get(def);
    if (state == null) {
      gateStates = gateStates.isEmpty() ? new LinkedHashMap<>() : gateStates;
      state = new GateState();
      gateStates.put(def, state);
    }
    return state;
  }

  /** Every {@link #gateState} that has been asked for. */
  public final Map<String, GateState> gateStates() {
    return Collections.unmodifiableMap(gateStates);
  }

  /** Has a watcher called whenever one of those stats, tags or modifiers has changed. */
  public final void watch(Watcher watcher, List<DefRef<?>> reads) {
    watches().add(watcher, reads);
  }

  /** Has a watcher called at a tick of its clock, in place of any tick that it asked for before. */
  public final void wake(Watcher watcher, long tick) {
    watches().wake(watcher, tick);
  }

  public final void unwatch(Watcher watcher) {
    if (watches != null) {
      watches.remove(watcher);
    }
  }

  /** Tells watchers and stats that something which expressions can read has changed. */
  public final void signal(DefRef<?> ref) {
    if (observed || world.mayWatch(ref)) {
      tellObservers(ref);
    }
  }

  /** The holder that has it among its aspects, as a character has an item; or null. */
  public final @Nullable Holder carrier() {
    return parent() == null ? null : holder();
  }

  /** The map that it or its carrier is on, or null. */
  public @Nullable GameMap map() {
    Holder carrier = carrier();
    return carrier == null ? map : carrier.map();
  }

  /** The cell that it or its carrier is in, or {@link Board#NOWHERE}. */
  public final int cell() {
    Holder carrier = carrier();
    return carrier == null ? cell : carrier.cell();
  }

  public final String team() {
    return team;
  }

  public final void setTeam(String team) {
    this.team = team;
  }

  /** Its name in logs; the label of its def unless it was given one. */
  public final String name() {
    return name.isEmpty() ? props().name() : name;
  }

  /** Its name for a player; the translated label of its def unless it was given one. */
  @Override
  public final String name(Language language) {
    return name.isEmpty() ? props().name(language) : name;
  }

  public final void setName(String name) {
    this.name = name;
  }

  /** The game's own object for this holder, if it has one of that class. */
  public final <T> Optional<T> host(Class<T> type) {
    return Optional.ofNullable(host).filter(type::isInstance).map(type::cast);
  }

  public final void setHost(Object host) {
    this.host = host;
  }

  /**
   * Takes it, and what it carries, out of the world. Its timers stop; its stats can still be read.
   */
  public final void destroy() {
    if (!live) {
      return;
    }
    world.calls().begin();
    try {
      detach();
      nested(Holder.class).forEach(Holder::destroy);
      if (map != null) {
        map.remove(this);
      }
      live = false;
      announce();
      if (watches != null) {
        watches.move(clock, null);
      }
      world.forget(this);
    } finally {
      world.calls().end();
    }
  }

  /** If it stands for several alike, as a stack does, the others become a holder of their own. */
  public void shedOthers() {}

  /** Called once it is in its world, with its stats and aspects. */
  protected void entered() {}

  @Override
  public boolean forwards(Class<?> callback) {
    return true;
  }

  @Override
  protected final boolean standsAlone() {
    return true;
  }

  @Override
  protected final @Nullable Holder findBearer() {
    return live ? this : null;
  }

  @Override
  protected final void relocated() {
    Holder carrier = carrier();
    if (carrier != null && live) {
      if (map != null) {
        map.remove(this);
      }
      setClock(carrier.clock);
    }
    super.relocated();
  }

  @Override
  protected void copyFrom(Aspect<?> original) {
    super.copyFrom(original);
    Holder other = (Holder) original;
    name = other.name;
    team = other.team;
    AspectState.copy(other, this);
    other.world.calls().begin();
    try {
      other.world.enter(this);
      setClock(other.clock);
      stats.copyFrom(other.stats);
      life = other.isDead() ? Combat.Life.DEAD : Combat.Life.ALIVE;
      other.gateStates.forEach((def, state) -> gateState(def).set(state));
    } finally {
      other.world.calls().end();
    }
  }

  @Override
  public final String toString() {
    return name();
  }

  final void settleIn(World world, long id, Clock clock) {
    this.world = world;
    this.id = id;
    this.clock = clock;
    stats = new Stats(this, world.stats);
    stats.trustPools();
    relisten();
    live = true;
  }

  final void enter(World world, long id) {
    settleIn(world, id, world.clock());
    world.calls().begin();
    try {
      relocated();
      StartingStats.setBases(this);
      announce();
      StartingStats.setPools(this);
      entered();
      world.entered(this);
    } finally {
      world.calls().end();
    }
  }

  final void listen(Listener listener) {
    chain = chain == null ? new Chain() : chain;
    chain.add(listener);
    relisten();
  }

  final void stopListening(RuleAspect<?> aspect) {
    requireNonNull(chain).remove(aspect);
    relisten();
  }

  final void relisten() {
    listening = world.builtInEvents | (chain == null ? 0 : chain.mask);
    hearsDamage = (listening & world.combat.damageEvents) != 0;
  }

  private void tellObservers(DefRef<?> ref) {
    world.signal(this, ref);
    if (watches != null) {
      watches.signal(ref);
    }
    if (stats.layers != null) {
      stats.layers.spread(ref);
    }
  }

  private Watches watches() {
    watches = watches == null ? new Watches(this) : watches;
    observed = true;
    return watches;
  }
}
