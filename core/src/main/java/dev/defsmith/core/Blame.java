package dev.defsmith.core;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.patch.Change;
import dev.defsmith.core.patch.PatchFault;
import dev.defsmith.core.rules.Rules;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Decides which mods to drop for the errors of a run. That is the mod in which an error stands,
 * unless another mod's patch brought it about, as by removing a required field or a def.
 */
final class Blame {
  /** Each suspect costs one more run. */
  private static final int MAX_TRIALS = 16;

  private Blame() {}

  /** The errors by the mod to drop for them; empty if none can be dropped. */
  static Map<String, List<Diagnostic>> of(Pipeline run, Series series, Set<String> leftOut) {
    List<Diagnostic> errors = run.errors();
    for (String suspect : suspects(run, errors)) {
      Pipeline trial = series.run(Sets.union(leftOut, Set.of(suspect)));
      Set<String> remaining =
          trial.errors().stream().map(Diagnostic::toString).collect(Collectors.toSet());
      List<Diagnostic> caused =
          errors.stream()
              .filter(
                  error ->
                      !isPatchMiss(error)
                          && trial.mods.isActive(error.origin().mod())
                          && !remaining.contains(error.toString()))
              .toList();
      if (!caused.isEmpty()) {
        return Map.of(suspect, caused);
      }
    }
    Map<String, List<Diagnostic>> byMod = new LinkedHashMap<>();
    for (Diagnostic error : errors) {
      String mod = Rules.culprit(error, run.mods);
      if (canDrop(mod, run) && !leftOut.contains(mod)) {
        byMod.computeIfAbsent(mod, id -> new ArrayList<>()).add(error);
      }
    }
    return byMod;
  }

  /** A patch that finds no target is its own mod's fault, whoever removed the target. */
  private static boolean isPatchMiss(Diagnostic error) {
    return error.code() instanceof PatchFault;
  }

  /** The mods that changed a def of another mod's faulty file or removed a def, latest first. */
  private static List<String> suspects(Pipeline run, List<Diagnostic> errors) {
    Set<Source> faulty =
        errors.stream()
            .filter(error -> !isPatchMiss(error))
            .map(error -> error.origin().source())
            .collect(Collectors.toSet());
    Set<String> nearest = new LinkedHashSet<>();
    Set<String> others = new LinkedHashSet<>();
    for (Change change : faulty.isEmpty() ? List.<Change>of() : run.patching.changes()) {
      Element def = change.target().def();
      String patcher = change.operation().mod();
      if (def == null || def.mod().equals(patcher) || !canDrop(patcher, run)) {
        continue;
      }
      if (faulty.contains(def.source())) {
        nearest.add(patcher);
      } else if (change.target().isDef() || def.attribute("Name") != null) {
        others.add(patcher);
      }
    }
    others.removeAll(nearest);
    others.addAll(nearest);
    return ImmutableList.copyOf(others).reverse().stream().limit(MAX_TRIALS).toList();
  }

  private static boolean canDrop(String mod, Pipeline run) {
    return !mod.isEmpty() && run.mods.find(mod).map(found -> !found.isBuiltIn()).orElse(true);
  }
}
