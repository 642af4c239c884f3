package dev.defsmith.defs.world;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.List;

/**
 * The layers and listeners that one aspect has put on its bearer. They are reused when it returns.
 */
final class Installation {
  private final RuleAspect<?> aspect;
  private final List<Layer> layers = new ArrayList<>(2);
  private final List<Listener> listeners = new ArrayList<>(2);
  private int layerCount;
  private int listenerCount;

  /** Whether it has had a layer that is more than a number. */
  private boolean computes;

  Installation(RuleAspect<?> aspect) {
    this.aspect = aspect;
  }

  void hold(DefRef<StatDef> stat, Operation operation, NumberTerm operand) {
    Layer layer = layerCount < layers.size() ? layers.get(layerCount) : null;
    if (layer == null
        || layer.operand() != operand
        || !layer.stat().equals(stat)
        || layer.operation() != operation) {
      layer = new Layer(aspect, stat, operation, operand);
      put(layers, layerCount, layer);
      computes |= !(operand instanceof Formula formula && formula.constant().isPresent());
    }
    layerCount++;
    bearer().stats().hold(layer);
  }

  void listen(DefRef<EventDef> event, int priority, Effect effect) {
    listen(new Handler(event, priority, effect, EffectArgs.NO_HANDLER - 1 - listenerCount));
  }

  void listen(Handler handler) {
    if (listenerCount == listeners.size() || listeners.get(listenerCount).handler != handler) {
      put(listeners, listenerCount, new Listener(aspect, handler));
    }
    Listener listener = listeners.get(listenerCount++);
    listener.serial = bearer().world().listenerSerial++;
    bearer().listen(listener);
  }

  /** Puts its listeners behind all others of their priority. The chain must be sorted then. */
  void renumber() {
    for (int i = 0; i < listenerCount; i++) {
      listeners.get(i).serial = bearer().world().listenerSerial++;
    }
  }

  void invalidate() {
    for (int i = 0; computes && i < layerCount; i++) {
      bearer().stats().invalidate(layers.get(i));
    }
  }

  void undo(Holder bearer) {
    if (layerCount > 0) {
      requireNonNull(bearer.stats().layers).removeAllOf(aspect);
    }
    if (listenerCount > 0) {
      bearer.stopListening(aspect);
    }
    layerCount = 0;
    listenerCount = 0;
  }

  private Holder bearer() {
    return requireNonNull(aspect.bearer());
  }

  private static <T> void put(List<T> list, int index, T value) {
    if (index < list.size()) {
      list.set(index, value);
    } else {
      list.add(value);
    }
  }
}
