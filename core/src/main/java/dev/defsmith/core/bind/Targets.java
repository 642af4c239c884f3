package dev.defsmith.core.bind;

import dev.defsmith.schemas.Def;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Every target that a load and its reloads have had. */
final class Targets {
  private final Map<Class<?>, OfType> byType = new HashMap<>();
  private final Map<Class<?>, AtomicInteger> byFamily = new HashMap<>();
  private int count;

  private record OfType(Map<String, Target> byId, AtomicInteger nextIndex) {}

  int count() {
    return count;
  }

  Target of(Class<?> defType, String id) {
    OfType targets = byType.get(defType);
    if (targets == null) {
      AtomicInteger next = byFamily.computeIfAbsent(family(defType), top -> new AtomicInteger());
      targets = new OfType(new HashMap<>(), next);
      byType.put(defType, targets);
    }
    Target target = targets.byId.get(id);
    if (target == null) {
      target = new Target(defType, id, targets.nextIndex.getAndIncrement(), count++);
      targets.byId.put(id, target);
    }
    return target;
  }

  /** The topmost class above a def type that is a def too. */
  private static Class<?> family(Class<?> type) {
    Class<?> parent = type.getSuperclass();
    return parent != null && Def.class.isAssignableFrom(parent) ? family(parent) : type;
  }
}
