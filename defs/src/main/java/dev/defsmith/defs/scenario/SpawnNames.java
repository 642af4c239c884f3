package dev.defsmith.defs.scenario;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.defsmith.defs.world.Action;
import dev.defsmith.defs.world.PickTerm;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The variables that the spawns of a scenario give to its later steps. */
final class SpawnNames {
  /** How many spawns come before each step. */
  private final IdentityHashMap<Object, Integer> earlier = new IdentityHashMap<>();

  /** The spawns that have each name, by their numbers. */
  private final Map<String, NavigableMap<Integer, PickTerm>> named = new HashMap<>();

  SpawnNames(List<Action> steps) {
    int count = 0;
    for (Action step : steps) {
      earlier.put(step, count);
      if (step instanceof Spawn spawn) {
        PickTerm term = new PickTerm(count++, PickTerm.Kind.HOLDER);
        spawn
            .name()
            .ifPresent(
                name ->
                    named.computeIfAbsent(name, unused -> new TreeMap<>()).put(term.index(), term));
      }
    }
  }

  /** A view of the names that a step can use, in which the latest spawn of a name counts. */
  Map<String, PickTerm> before(Object step) {
    int count = earlier.getOrDefault(step, 0);
    return Maps.transformValues(
        Maps.filterValues(named, spawns -> spawns.firstKey() < count),
        spawns -> requireNonNull(spawns.lowerEntry(count)).getValue());
  }
}
