package dev.defsmith.patches.weave;

import dev.defsmith.patches.check.Chain;
import dev.defsmith.patches.check.Patch;
import dev.defsmith.patches.check.PatchFault;
import dev.defsmith.patches.check.PatchSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Keeps the patches of a list of mods in force until it is closed. Safe for any thread, also while
 * others call the patched methods.
 *
 * <p>Patches are JVM-wide. Where two patchers hold a mod of the same id, only the later one's
 * patches run, and the earlier one's return when it closes.
 */
public final class Patcher implements AutoCloseable {
  private final Consumer<PatchFailure> listener;
  private List<PatchSet> mods = List.of();
  private Set<Junction> applied = Set.of();

  /**
   * @param listener hears of each exception that a patch throws, on the thread that threw it
   */
  public Patcher(Consumer<PatchFailure> listener) {
    this.listener = listener;
  }

  /**
   * Makes these this patcher's mods, in place of those that it had. Each method switches from its
   * old chain to its new one in one step.
   *
   * @param mods in load order
   * @throws PatchException if a patch has a fault or cannot be woven; then nothing has changed
   */
  public synchronized void apply(List<PatchSet> mods) {
    Map<String, Integer> loadOrder = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (PatchSet mod : mods) {
      if (loadOrder.put(mod.mod(), loadOrder.size()) != null) {
        throw new IllegalArgumentException("Mod " + mod.mod() + " is listed twice");
      }
    }
    List<Chain> chains = Chain.of(mods);
    requireNoFaults(mods, chains);
    if (!chains.isEmpty()) {
      weaver(chains.get(0).patches().get(0).mod()).weave(chains);
    }

    Set<Junction> wanted = new HashSet<>();
    for (Chain chain : chains) {
      List<Applied> links = new ArrayList<>();
      for (Patch patch : chain.patches()) {
        links.add(new Applied(patch, loadOrder.getOrDefault(patch.mod(), 0), listener));
      }
      Junction junction = Junctions.of(chain.site().owner()).find(chain.site());
      Objects.requireNonNull(junction).set(this, links);
      wanted.add(junction);
    }
    for (Junction junction : applied) {
      if (!wanted.contains(junction)) {
        junction.set(this, List.of());
      }
    }
    if (!applied.isEmpty()) {
      Gate.forgetThreads();
    }
    this.applied = wanted;
    this.mods = List.copyOf(mods);
  }

  /**
   * Whether a method of a class is patched now. A short cut that stands in for its methods must
   * give way then.
   */
  public static boolean isPatched(Class<?> type) {
    return Junctions.of(type).list().stream().anyMatch(Junction::isInForce);
  }

  /** Removes one mod's patches, and no one else's. */
  public synchronized void remove(String mod) {
    apply(mods.stream().filter(set -> !set.mod().equalsIgnoreCase(mod)).toList());
  }

  /** Removes all of its patches, after which nothing here refers to their class loaders. */
  @Override
  public void close() {
    apply(List.of());
  }

  private static void requireNoFaults(List<PatchSet> mods, List<Chain> chains) {
    List<PatchFault> faults = new ArrayList<>();
    for (PatchSet mod : mods) {
      faults.addAll(mod.faults());
    }
    for (Chain chain : chains) {
      if (chain.cycle().isPresent()) {
        faults.add(chain.cycle().get());
      }
    }
    if (!faults.isEmpty()) {
      throw new PatchException(
          faults.get(0).place().mod(),
          faults.stream().map(PatchFault::toString).collect(Collectors.joining("\n")));
    }
  }

  private static Weaver weaver(String mod) {
    try {
      return Weaver.get();
    } catch (RuntimeException | LinkageError e) {
      throw new PatchException(
          mod,
          "mod "
              + mod
              + " patches methods, but this JVM gives no way to change classes; start Java with"
              + " -javaagent:PATH, where PATH is defsmith.jar or the JAR of byte-buddy-agent, on a"
              + " runtime that has the module java.instrument",
          e);
    }
  }
}
