package dev.defsmith.defs.world;

import static com.google.common.base.Preconditions.checkState;

import dev.defsmith.core.Content;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefRef;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One running game: its holders, clocks and random numbers. With the same defs, seed and calls it
 * runs the same. Use it from one thread at a time; worlds share nothing but their defs.
 */
public final class World {
  final Pool<Event> spareEvents = new Pool<>();
  StatTable stats;
  Combat combat;
  long listenerSerial;
  long lastRank;

  /** Rules can still read a destroyed holder, so a reload must reach it while anything has it. */
  final Set<Holder> destroyed = Collections.newSetFromMap(new WeakHashMap<>());

  /** One bit for each event whose def has an effect of its own, by its index modulo 64. */
  long builtInEvents;

  /** One bit for each def that a global watcher reads, by its index modulo 64. */
  private long watchedDefs;

  private final CallStack calls = new CallStack(this);
  private final Clock clock = Clock.large("");
  private final Map<String, Clock> clocks = new LinkedHashMap<>();
  final Map<Long, Holder> holders = new LinkedHashMap<>();
  private final Map<DefRef<?>, List<Watcher>> watchers = new HashMap<>();
  private final Set<Diagnostic> logged = new HashSet<>();
  final WorldSystem[] systems;
  private Defs defs;
  long lastId;
  private RandomGenerator random;
  private Relations relations = Relations::byTeam;
  private @Nullable Consumer<Cue> cueListener;
  private Consumer<Diagnostic> faultListener = this::log;

  /** A world that follows the reloads of its content. */
  public World(Content content, long seed) {
    this(content.defs(), seed);
    follow(content);
  }

  /** A world for defs that are never reloaded, or for a game that calls {@link #reload} itself. */
  public World(Defs defs, long seed) {
    this.defs = defs;
    random = new SeededRandom(seed);
    stats = new StatTable(defs, List.of());
    combat = new Combat(this);
    findBuiltInEvents();
    systems = defs.product(WorldSystems.class).create(this);
  }

  public Defs defs() {
    return defs;
  }

  public <T extends Def> DefRef<T> ref(DefKey<T> key) {
    return defs.ref(key);
  }

  /** A new character, item or feat, on no map. */
  public <H extends Holder> H create(HolderDef<H> def) {
    H holder = def.plainClass().cast(def.create());
    enter(holder);
    return holder;
  }

  /** A new holder that stands for an object of the game's own. */
  public <H extends Holder> H attach(Object host, HolderDef<H> def) {
    H holder = def.plainClass().cast(def.create());
    holder.setHost(host);
    enter(holder);
    return holder;
  }

  /** A new map of Core's plain kind. */
  public GameMap createMap(Board board) {
    return createMap(defs.get(CoreDefOf.MAP), board);
  }

  public GameMap createMap(MapDef def, Board board) {
    GameMap map = (GameMap) def.create();
    map.setBoard(board);
    map.setHost(board);
    enter(map);
    return map;
  }

  /**
   * Every live holder, carried ones too, in the order of creation. The collection is a live view.
   */
  public Collection<Holder> holders() {
    return Collections.unmodifiableCollection(holders.values());
  }

  public Optional<Holder> holder(long id) {
    return Optional.ofNullable(holders.get(id));
  }

  /** The clock that holders are on unless they are given another. */
  public Clock clock() {
    return clock;
  }

  /** The clock of that name, such as that of one side's turns. It is made on first use. */
  public Clock clock(String name) {
    return name.isEmpty() ? clock : clocks.computeIfAbsent(name, Clock::small);
  }

  /** The clocks that have names. */
  public Collection<Clock> clocks() {
    return Collections.unmodifiableCollection(clocks.values());
  }

  public Combat combat() {
    return combat;
  }

  public CallStack calls() {
    return calls;
  }

  public <S extends WorldSystem> S system(Class<S> type) {
    for (WorldSystem system : systems) {
      if (system.getClass() == type) {
        return type.cast(system);
      }
    }
    throw new NoSuchElementException(type.getName() + " belongs to no active mod");
  }

  /** An event to fill in and raise. Close it afterwards. */
  public Event event(DefRef<EventDef> event) {
    Event spare = spareEvents.take();
    return (spare == null ? new Event(this, event) : spare).open(event);
  }

  public RandomGenerator random() {
    return random;
  }

  /** Replaces the {@link SeededRandom} that the world started with. */
  public void setRandom(RandomGenerator random) {
    this.random = random;
  }

  public Relations relations() {
    return relations;
  }

  public void setRelations(Relations relations) {
    this.relations = relations;
  }

  /** Sets who hears of everything that a game may animate or log. */
  public void onCue(Consumer<Cue> listener) {
    cueListener = listener;
  }

  /** Sets who hears of faults in running rules. Until then, each is logged once. */
  public void onFault(Consumer<Diagnostic> listener) {
    faultListener = listener;
  }

  public boolean hasCueListener() {
    return cueListener != null;
  }

  /** Emits a cue at the target's cell. */
  public void cue(
      String name, @Nullable Holder source, Holder target, double amount, String detail) {
    if (cueListener != null) {
      cue(new Cue(name, source, target, target.cell(), amount, detail));
    }
  }

  public void cue(Cue cue) {
    if (cueListener != null) {
      calls.begin();
      try {
        cueListener.accept(cue);
      } finally {
        calls.endQuietly();
      }
    }
  }

  public void report(Diagnostic fault) {
    faultListener.accept(fault);
  }

  /** Has a watcher called for any holder whose stat, tag or modifier has changed. */
  public void watch(DefRef<?> ref, Watcher watcher) {
    watchers.computeIfAbsent(ref, unused -> new ArrayList<>()).add(watcher);
    watchedDefs |= 1L << ref.index();
    if (ref.get() instanceof StatDef) {
      stats.slot(ref).watched = true;
    }
  }

  /**
   * Has {@link #reload} called by each reload of the content. That keeps no world from being
   * collected.
   */
  public void follow(Content content) {
    WeakReference<World> self = new WeakReference<>(this);
    content.onReload(
        reload -> Optional.ofNullable(self.get()).ifPresent(world -> world.reload(content.defs())));
  }

  /**
   * Takes on the defs of a reload of the same content, before anything else is asked of this world.
   * Aspects keep their state and get their new props; one whose def is gone keeps the old one.
   */
  public void reload(Defs next) {
    checkState(calls.isIdle(), "a world cannot reload while a rule is running");
    defs = next;
    stats = new StatTable(next, stats.all);
    combat = new Combat(this);
    watchers.clear();
    watchedDefs = 0;
    findBuiltInEvents();
    calls.begin();
    try {
      new Reloading(this).run();
    } finally {
      calls.end();
    }
    Arrays.stream(systems).forEach(WorldSystem::reloaded);
  }

  void enter(Holder holder) {
    holders.put(++lastId, holder);
    holder.enter(this, lastId);
  }

  void entered(Holder holder) {
    for (WorldSystem system : systems) {
      system.entered(holder);
    }
  }

  void forget(Holder holder) {
    holders.remove(holder.id());
    destroyed.add(holder);
  }

  boolean mayWatch(DefRef<?> ref) {
    return (watchedDefs >>> ref.index() & 1) != 0;
  }

  void signal(Holder holder, DefRef<?> ref) {
    List<Watcher> waiting = mayWatch(ref) ? watchers.get(ref) : null;
    for (int i = 0; waiting != null && i < waiting.size(); i++) {
      calls.defer(holder, waiting.get(i));
    }
  }

  private void findBuiltInEvents() {
    builtInEvents = 0;
    for (EventDef event : defs.all(EventDef.class)) {
      builtInEvents |= event.builtIn() == null ? 0 : 1L << defs.ref(event).index();
    }
  }

  private void log(Diagnostic fault) {
    if (logged.add(fault)) {
      System.getLogger(World.class.getName()).log(System.Logger.Level.WARNING, fault.toString());
    }
  }
}
