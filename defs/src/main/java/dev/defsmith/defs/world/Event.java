package dev.defsmith.defs.world;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.defsmith.schemas.DefRef;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One happening, on its way through a chain of handlers. It is reused once it is closed:
 *
 * <pre>{@code
 * try (Event event = world.event(shout).setSource(orc).set("volume", 3)) {
 *   if (event.raise(guard)) { ... the built-in behaviour ... }
 * }
 * }</pre>
 */
public final class Event implements AutoCloseable {
  private final World world;
  private DefRef<EventDef> ref;
  private double[] values = new double[2];
  private @Nullable Holder source;
  private @Nullable Holder target;
  private @Nullable Holder item;
  private @Nullable RuleAspect<?> cause;
  private List<DefRef<TagDef>> tags = List.of();
  private boolean stopped;
  private boolean cancelled;
  private boolean open;

  Event(World world, DefRef<EventDef> ref) {
    this.world = world;
    this.ref = ref;
  }

  public DefRef<EventDef> ref() {
    return ref;
  }

  /** Who does it, or null. */
  public @Nullable Holder source() {
    return source;
  }

  /** To whom it is done; if it is not set, the holder on which it is raised. */
  public @Nullable Holder target() {
    return target;
  }

  /** The item that takes part, whose handlers join the chain; or null. */
  public @Nullable Holder item() {
    return item;
  }

  /** The ability or other aspect that set it off, or null. */
  public @Nullable RuleAspect<?> cause() {
    return cause;
  }

  /** The tags of the damage or ability. */
  public List<DefRef<TagDef>> tags() {
    return tags;
  }

  /** A value by its position in the def's {@code Values}. */
  public double get(int index) {
    return values[index];
  }

  public double get(String name) {
    return values[indexOf(name)];
  }

  public Event set(int index, double value) {
    checkArgument(Double.isFinite(value), "an event's value must be a finite number");
    values[index] = value;
    return this;
  }

  public Event set(String name, double value) {
    return set(indexOf(name), value);
  }

  public Event setSource(@Nullable Holder source) {
    this.source = source;
    return this;
  }

  public Event setTarget(Holder target) {
    this.target = target;
    return this;
  }

  public Event setItem(@Nullable Holder item) {
    this.item = item;
    return this;
  }

  public Event setCause(RuleAspect<?> cause) {
    this.cause = cause;
    return this;
  }

  public Event setTags(List<DefRef<TagDef>> tags) {
    this.tags = tags;
    return this;
  }

  /** Ends the chain: later handlers and the built-in behaviour do not run. */
  public void stop() {
    stopped = true;
  }

  /** Ends the chain and fails the action, so that nothing is spent on it. */
  public void cancel() {
    stopped = true;
    cancelled = true;
  }

  public boolean isCancelled() {
    return cancelled;
  }

  /**
   * Runs the handlers of a holder and of the item by priority, and then the def's own effect.
   *
   * @return whether the built-in behaviour should follow, as no handler stopped the event
   */
  public boolean raise(Holder holder) {
    checkState(open, "this event is closed");
    if (target == null) {
      target = holder;
    }
    CallStack calls = world.calls();
    EffectArgs args = calls.push(holder, holder, source);
    try {
      long started = world.listenerSerial;
      int priority = Integer.MAX_VALUE;
      long serial = -1;
      while (!stopped && !world.combat.isAverted(ref, holder)) {
        Listener next = next(holder, priority, serial, started);
        Listener items =
            item == null || item == holder ? null : next(item, priority, serial, started);
        if (next == null || (items != null && next.follows(items.priority, items.serial))) {
          next = items;
        }
        if (next == null) {
          break;
        }
        priority = next.priority;
        serial = next.serial;
        if (next.aspect.hears(this)) {
          args.reset(next.aspect, holder, source);
          args.setEvent(this);
          next.handler.run(next.aspect, args);
        }
      }
      Effect builtIn = ref.get().builtIn();
      if (builtIn != null && !stopped) {
        args.reset(holder, holder, source);
        args.setEvent(this);
        args.setRunning(ref).run(builtIn);
      }
    } finally {
      calls.pop();
    }
    return !stopped;
  }

  @Override
  public void close() {
    if (open) {
      open = false;
      world.spareEvents.put(this);
    }
  }

  Event open(DefRef<EventDef> next) {
    ref = next;
    int size = next.get().values().size();
    values = size > values.length ? new double[size] : values;
    Arrays.fill(values, 0);
    source = null;
    target = null;
    item = null;
    cause = null;
    tags = List.of();
    stopped = false;
    cancelled = false;
    open = true;
    return this;
  }

  private @Nullable Listener next(Holder holder, int priority, long serial, long started) {
    return holder.chain == null ? null : holder.chain.next(ref.index(), priority, serial, started);
  }

  private int indexOf(String name) {
    int index = ref.get().indexOf(name);
    if (index < 0) {
      throw new IllegalArgumentException(
          ref + " has no value " + name + "; " + ref.get().valueHelp());
    }
    return index;
  }
}
