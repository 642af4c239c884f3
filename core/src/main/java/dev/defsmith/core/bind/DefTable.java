package dev.defsmith.core.bind;

import com.google.common.collect.Lists;
import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.type.Answer;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.model.Names;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The ids of one load, looked up by the one rule for names. Safe for threads. */
final class DefTable {
  private final ModList mods;
  private final List<Declared> declared;
  private final Map<String, List<Declared>> byId;
  private final Map<String, Map<String, List<Declared>>> byMod = new HashMap<>();
  private final Map<Class<?>, Map<String, Set<String>>> namesByType = new ConcurrentHashMap<>();

  DefTable(ModList mods, List<Declared> declared) {
    this.mods = mods;
    this.declared = declared;
    this.byId = new HashMap<>(declared.size() * 2);
    for (Declared def : declared) {
      String id = def.id();
      List<Declared> twins = byId.computeIfAbsent(id, unused -> new ArrayList<>(1));
      twins.add(def);
      byMod.computeIfAbsent(modOf(id), mod -> new HashMap<>()).put(shortOf(id), twins);
    }
  }

  List<Declared> withId(String id) {
    return byId.getOrDefault(Names.composed(id), List.of());
  }

  /** The def that a name means, or null; {@link #complaint} says why not. */
  @Nullable Target find(String writer, String typed, Class<?> type) {
    // Mods are composed as they are read, but saves and code are not.
    String name = Names.composed(typed);
    List<Declared> twins = byId.get(name);
    if (twins == null && lookup(writer, name, type) instanceof Lookup.Found<List<Declared>> found) {
      twins = found.value();
    }
    Declared best = null;
    boolean isTie = false;
    for (int i = 0; twins != null && i < twins.size(); i++) {
      int rank = twins.get(i).rank(type);
      int bestRank = best == null ? 0 : best.rank(type);
      isTie = rank == bestRank ? rank > 1 : isTie && rank < bestRank;
      best = rank > bestRank ? twins.get(i) : best;
    }
    return best == null || isTie ? null : best.target();
  }

  Answer.Complaint complaint(String writer, String name, Class<?> type) {
    String kind = ObjectType.nameOf(type);
    Lookup<List<Declared>> lookup = lookup(writer, name, type);
    if (lookup instanceof Lookup.Ambiguous<List<Declared>> ambiguous) {
      return new Answer.Complaint(
          BindFault.AMBIGUOUS_REFERENCE,
          "several mods have " + Words.a(kind) + " " + name,
          ambiguous::help);
    } else if (lookup instanceof Lookup.Found<List<Declared>> found) {
      return new Answer.Complaint(
          BindFault.AMBIGUOUS_REFERENCE,
          name + " could be " + kinds(found.value()),
          () -> "give one of these defs another Id");
    }
    Supplier<String> help = () -> help(writer, name, type);
    if (lookup(writer, name, Def.class) instanceof Lookup.Found<List<Declared>> other) {
      return new Answer.Complaint(
          BindFault.WRONG_REFERENCE_TYPE,
          name + " is " + kinds(other.value()) + ", not " + Words.a(kind),
          help);
    }
    String shown = Names.isXmlName(name) && name.length() < 80 ? name : Words.quote(name);
    return new Answer.Complaint(
        BindFault.UNKNOWN_REFERENCE, "there is no " + kind + " " + shown, help);
  }

  private Lookup<List<Declared>> lookup(String writer, String name, Class<?> type) {
    Lookup<List<Declared>> lookup = lookup(writer, name, type, 1);
    if (!(lookup instanceof Lookup.Ambiguous<List<Declared>> ambiguous)) {
      return lookup;
    }
    // A def of unknown class may be of any other type, so it makes no name ambiguous.
    Lookup<List<Declared>> certain = lookup(writer, name, type, 2);
    return certain instanceof Lookup.Missing
        ? lookup(writer, ambiguous.fullNames().get(0), type, 1)
        : certain;
  }

  private Lookup<List<Declared>> lookup(String writer, String name, Class<?> type, int minRank) {
    return mods.resolve(
        writer,
        name,
        (mod, shortName) -> {
          List<Declared> twins = byMod.getOrDefault(mod, Map.of()).get(shortName);
          for (int i = 0; twins != null && i < twins.size(); i++) {
            if (twins.get(i).rank(type) >= minRank) {
              return twins;
            }
          }
          return null;
        });
  }

  private String help(String writer, String name, Class<?> type) {
    if (name.isEmpty()) {
      return "write an id, or leave this out";
    }
    Map<String, Set<String>> names = namesByType.computeIfAbsent(type, this::names);
    return mods.helpForMissing(writer, name, mod -> names.getOrDefault(mod, Set.of()));
  }

  private Map<String, Set<String>> names(Class<?> type) {
    Map<String, Set<String>> names = new HashMap<>();
    for (Declared def : declared) {
      if (def.rank(type) > 1) {
        names.computeIfAbsent(modOf(def.id()), mod -> new HashSet<>()).add(shortOf(def.id()));
      }
    }
    return names;
  }

  private static String kinds(List<Declared> defs) {
    return Words.oneOf(
        Lists.transform(defs, def -> Words.a(ObjectType.nameOf(def.target().defType))));
  }

  private static String modOf(String id) {
    return id.substring(0, Math.max(0, id.lastIndexOf('.')));
  }

  private static String shortOf(String id) {
    return id.substring(id.lastIndexOf('.') + 1);
  }
}
