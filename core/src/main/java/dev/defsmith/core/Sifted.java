package dev.defsmith.core;

import com.google.common.collect.ImmutableMap;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.mod.Mod;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A run without the mods that were dropped for their errors. Hold the lock of the series to make
 * one.
 *
 * @param dropped the errors of each such mod, by its id
 */
record Sifted(Series series, Pipeline run, Map<String, List<Diagnostic>> dropped) {
  /** The next run of a series, with all mods. */
  static Sifted whole(Series series) {
    return new Sifted(series, series.run(Set.of()), Map.of());
  }

  /** This, or what is left of it if faulty mods are to be dropped. */
  Sifted sound() {
    Sifted left = this;
    while (series.settings.dropFaultyMods() && left.run.hasErrors()) {
      Map<String, List<Diagnostic>> faulty = Blame.of(left.run, series, left.dropped.keySet());
      if (faulty.isEmpty()) {
        break;
      }
      left = left.without(faulty);
    }
    return left;
  }

  /** Loads again without some mods, so that nothing of them remains. */
  Sifted without(Map<String, List<Diagnostic>> faulty) {
    Map<String, List<Diagnostic>> all = new LinkedHashMap<>(dropped);
    all.putAll(faulty);
    Pipeline next = series.run(all.keySet());
    for (Mod mod : run.mods.mods()) {
      if (!next.mods.isActive(mod.id())) {
        all.putIfAbsent(mod.id(), List.of());
      }
    }
    return new Sifted(series, next, ImmutableMap.copyOf(all));
  }

  /** The next run of active content. A mod that is running is never dropped for a new error. */
  Sifted reloaded() {
    series.unsaved = Map.of();
    Sifted all = whole(series);
    if (dropped.isEmpty() || !all.run.hasErrors()) {
      return all;
    }
    Sifted sound = all.sound();
    return sound.dropped.keySet().stream().noneMatch(run.mods::isActive)
        ? sound
        : all.without(dropped);
  }
}
