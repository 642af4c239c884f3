package dev.defsmith.patches.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The patches at one site, outermost first.
 *
 * @param cycle present if their {@code before} and {@code after} cannot all hold
 */
public record Chain(Site site, List<Patch> patches, Optional<PatchFault> cycle) {

  /** The chains that some mods make, which are given in load order. */
  public static List<Chain> of(List<PatchSet> mods) {
    Map<Site, List<Patch>> bySite = new LinkedHashMap<>();
    for (PatchSet mod : mods) {
      for (Patch patch : mod.patches()) {
        for (Site site : patch.sites()) {
          bySite.computeIfAbsent(site, key -> new ArrayList<>()).add(patch);
        }
      }
    }
    List<Chain> chains = new ArrayList<>();
    for (Map.Entry<Site, List<Patch>> entry : bySite.entrySet()) {
      chains.add(order(entry.getKey(), entry.getValue()));
    }
    return chains;
  }

  /** Orders patches by the mods that they name, then by priority, then as they are given. */
  public static Chain order(Site site, List<Patch> patches) {
    if (patches.size() <= 1) {
      return new Chain(site, List.copyOf(patches), Optional.empty());
    }
    List<Patch> waiting = new ArrayList<>(patches);
    waiting.sort((a, b) -> Integer.compare(b.priority(), a.priority()));
    List<Patch> ordered = new ArrayList<>();
    Optional<PatchFault> cycle = Optional.empty();
    while (!waiting.isEmpty()) {
      int next = 0;
      while (next < waiting.size() && outside(waiting.get(next), waiting) != null) {
        next++;
      }
      if (next == waiting.size()) {
        cycle = cycle.or(() -> Optional.of(cycle(site, waiting)));
        next = 0;
      }
      ordered.add(waiting.remove(next));
    }
    return new Chain(site, List.copyOf(ordered), cycle);
  }

  /** One of the others that must go outside a patch. */
  private static @Nullable Patch outside(Patch patch, List<Patch> others) {
    for (Patch other : others) {
      if (!other.mod().equals(patch.mod())
          && (names(other.before(), patch) || names(patch.after(), other))) {
        return other;
      }
    }
    return null;
  }

  private static boolean names(List<String> mods, Patch patch) {
    for (String mod : mods) {
      if (mod.strip().equalsIgnoreCase(patch.mod())) {
        return true;
      }
    }
    return false;
  }

  private static PatchFault cycle(Site site, List<Patch> stuck) {
    List<Patch> path = new ArrayList<>();
    Patch at = stuck.get(0);
    while (at != null && !path.contains(at)) {
      path.add(at);
      at = outside(at, stuck);
    }
    List<Patch> ring = path.subList(path.indexOf(at), path.size());
    StringBuilder text = new StringBuilder();
    for (Patch patch : ring) {
      text.append(patch.mod()).append(" (").append(patch.place().name()).append(") after ");
    }
    Patch asking =
        ring.stream()
            .filter(patch -> !patch.before().isEmpty() || !patch.after().isEmpty())
            .findFirst()
            .orElseThrow();
    return new Refusal(
            PatchFault.Kind.ORDER_CYCLE,
            "the patches on " + site + " cannot be ordered: " + text + ring.get(0).mod(),
            "remove a before or an after from one of them")
        .at(asking.place());
  }
}
