package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Suggestions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The active mods in load order, and the rule by which they see one another's names. */
public final class ModList {
  private final List<Mod> mods;
  private final List<Mod> builtIn;

  /** By the id as written, which saves folding in most look-ups, and by the folded id. */
  private final Map<String, Mod> byId = new HashMap<>();

  private final Map<Mod, Integer> positions = new HashMap<>();
  private final Map<Mod, List<Mod>> reach = new HashMap<>();

  private final Map<String, Placement> placements;
  private final InstalledIds installed;

  ModList(List<Mod> mods, Map<String, Placement> placements, InstalledIds installed) {
    this.installed = installed;
    this.placements = placements;
    this.mods = List.copyOf(mods);
    this.builtIn = mods.stream().filter(Mod::isBuiltIn).toList();
    for (Mod mod : mods) {
      byId.put(mod.id(), mod);
      byId.put(fold(mod.id()), mod);
      positions.put(mod, positions.size());
    }
    for (Mod mod : mods) {
      Set<Mod> others = new LinkedHashSet<>(dependencies(mod));
      others.addAll(builtIn);
      others.remove(mod);
      reach.put(mod, List.copyOf(others));
    }
  }

  /** The form in which mod ids are compared. */
  static String fold(String id) {
    return id.strip().toLowerCase(Locale.ROOT);
  }

  /** The mods in load order. */
  public List<Mod> mods() {
    return mods;
  }

  /** The active mod of that id, in any letter case and with any blanks around it. */
  public Optional<Mod> find(String id) {
    return Optional.ofNullable(get(id));
  }

  public boolean isActive(String id) {
    return get(id) != null;
  }

  /** The installed mod that was probably meant by an id that no mod has. */
  public Optional<String> meantBy(String id) {
    return installed.meantBy(id);
  }

  /** Warns of an id that no mod has, if it looks like a slip for one that is installed. */
  public void checkSpelling(String id, Origin origin, Diagnostics out) {
    installed.checkSpelling(new Manifest.Mention(id, origin), out);
  }

  /** The place of a mod in the load order, from 0; or -1 if it is not active. */
  public int position(String id) {
    return positions.getOrDefault(get(id), -1);
  }

  /** Why a mod stands where it does. */
  public Placement placement(Mod mod) {
    return placementOf(mod.id());
  }

  private Placement placementOf(String id) {
    return placements.getOrDefault(id, new Placement(List.of(), Placement.TieBreak.ID));
  }

  /**
   * Whether one mod is sure to load before another: it is built in, or a chain of dependencies,
   * {@code loadAfter} and {@code loadBefore} says so. Otherwise only the tie-break decides.
   */
  public boolean isDeclaredBefore(Mod first, Mod then) {
    return (first.isBuiltIn() && !then.isBuiltIn())
        || OrderRules.leadsTo(first.id(), then.id(), id -> placementOf(id).rules());
  }

  /** The active mods that a mod declares as dependencies, required or optional. */
  public List<Mod> dependencies(Mod mod) {
    Set<Mod> active = new LinkedHashSet<>();
    for (String id : mod.dependencies()) {
      find(id).ifPresent(active::add);
    }
    active.remove(mod);
    return List.copyOf(active);
  }

  /** The other mods whose short names a mod can use: its dependencies and the built-in mods. */
  public List<Mod> reach(String writer) {
    return reach.getOrDefault(get(writer), builtIn);
  }

  /**
   * The one rule for names. A full name, {@code Mod.Short}, works everywhere. A short name is
   * looked up in the mod that wrote it, then in that mod's dependencies and the built-in mods,
   * where two hits are ambiguous.
   *
   * @param writer the id of the mod that wrote the name
   * @param table what a mod holds under a short name, if anything; it gets each {@link Mod#id}
   *     exactly as the mod spells it
   */
  public <T> Lookup<T> resolve(
      String writer, String name, BiFunction<String, String, @Nullable T> table) {
    int dot = name.lastIndexOf('.');
    Mod first = get(dot < 0 ? writer : name.substring(0, dot));
    String shortName = name.substring(dot + 1);
    T own = first == null ? null : table.apply(first.id(), shortName);
    if (first != null && own != null) {
      return new Lookup.Found<>(own, first.id(), shortName);
    }
    return dot < 0
        ? among(reach.getOrDefault(first, builtIn), name, table)
        : new Lookup.Missing<>();
  }

  private static <T> Lookup<T> among(
      List<Mod> mods, String name, BiFunction<String, String, @Nullable T> table) {
    Lookup.Found<T> found = null;
    for (Mod mod : mods) {
      T value = table.apply(mod.id(), name);
      if (value != null && found != null) {
        return new Lookup.Ambiguous<>(
            mods.stream()
                .filter(holder -> table.apply(holder.id(), name) != null)
                .map(holder -> holder.id() + "." + name)
                .toList());
      } else if (value != null) {
        found = new Lookup.Found<>(value, mod.id(), name);
      }
    }
    return found != null ? found : new Lookup.Missing<>();
  }

  /**
   * The fix for a name that {@link #resolve} missed, or empty if none is known. The cost is linear
   * in the names that the writer can reach.
   *
   * @param names the short names that a mod holds, by its id; a set is quickest
   */
  public String helpForMissing(
      String writer, String name, Function<String, ? extends Collection<String>> names) {
    int dot = name.lastIndexOf('.');
    String shortName = name.substring(dot + 1);
    for (Mod holder : mods) {
      if (names.apply(holder.id()).contains(shortName)) {
        String full = holder.id() + "." + shortName;
        return dot >= 0
            ? "did you mean " + full + "?"
            : "write " + full + ", or add " + holder + " to <modDependencies> in About/About.xml";
      }
    }
    if (dot >= 0) {
      String id = name.substring(0, dot);
      Mod named = get(id);
      return named == null
          ? "no active mod has the id " + id
          : Suggestions.closest(shortName, names.apply(named.id()))
              .map(near -> "did you mean " + named + "." + near + "?")
              .orElse("");
    }
    List<String> candidates = new ArrayList<>();
    find(writer).ifPresent(own -> candidates.addAll(names.apply(own.id())));
    for (Mod other : reach(writer)) {
      candidates.addAll(names.apply(other.id()));
    }
    return Suggestions.didYouMean(name, candidates).orElse("");
  }

  private @Nullable Mod get(String id) {
    Mod mod = byId.get(id);
    return mod != null ? mod : byId.get(fold(id));
  }
}
