package dev.defsmith.core.bind;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.read.Ids;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ids of one load, looked up by the one rule for names. Safe for threads. */
final class DefTable {
  private final ModList mods;
  private final List<Declared> declared;

  private final Map<String, OfMod> byMod = new HashMap<>();
  private final Map<Class<?>, Map<String, Set<String>>> namesByType = new ConcurrentHashMap<>();

  /** The defs of one mod, which are indexed by the thread that first looks for one. */
  private static final class OfMod {
    final List<Declared> defs = new ArrayList<>();
    final Supplier<Map<String, List<Declared>>> byShortId = Suppliers.memoize(this::index);

    private Map<String, List<Declared>> index() {
      Map<String, List<Declared>> index = Maps.newHashMapWithExpectedSize(defs.size());
      for (Declared def : defs) {
        index.merge(
            Ids.shortPart(def.id()),
            List.of(def),
            (a, b) -> Stream.concat(a.stream(), b.stream()).toList());
      }
      return index;
    }
  }

  DefTable(ModList mods, List<Declared> declared) {
    this.mods = mods;
    this.declared = declared;
    for (Declared def : declared) {
      byMod.computeIfAbsent(def.mod(), mod -> new OfMod()).defs.add(def);
    }
  }

  List<Declared> withId(String typed) {
    String id = Names.composed(typed);
    return withId(Ids.owner(id), Ids.shortPart(id));
  }

  private List<Declared> withId(String mod, String shortId) {
    OfMod defs = byMod.get(mod);
    return defs == null ? List.of() : defs.byShortId.get().getOrDefault(shortId, List.of());
  }

  /** The def that a name means, or null; {@link #complaint} says why not. */
  @Nullable Target find(String writer, String typed, Class<?> type) {
    // Mods are composed as they are read, but saves and code are not.
    String name = Names.composed(typed);
    List<Declared> twins =
        name.indexOf('.') < 0 ? List.of() : withId(Ids.owner(name), Ids.shortPart(name));
    if (twins.isEmpty()
        && lookup(writer, name, type) instanceof Lookup.Found<List<Declared>> found) {
      twins = found.value();
    }
    Declared best = null;
    boolean isTie = false;
    for (int i = 0; i < twins.size(); i++) {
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
          List<Declared> twins = withId(mod, shortName);
          for (int i = 0; i < twins.size(); i++) {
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
    } else if (name.contains(",")) {
      return "write one id here, and in a list put each in its own <li>";
    }
    Map<String, Set<String>> names = namesByType.computeIfAbsent(type, this::names);
    String help = mods.helpForMissing(writer, name, mod -> names.getOrDefault(mod, Set.of()));
    return help.isEmpty()
        ? "name " + Words.a(ObjectType.nameOf(type)) + " that exists, or define one with this id"
        : help;
  }

  private Map<String, Set<String>> names(Class<?> type) {
    Map<String, Set<String>> names = new HashMap<>();
    for (Declared def : declared) {
      if (def.rank(type) > 1) {
        names.computeIfAbsent(def.mod(), mod -> new HashSet<>()).add(Ids.shortPart(def.id()));
      }
    }
    return names;
  }

  private static String kinds(List<Declared> defs) {
    return Words.oneOf(
        Lists.transform(defs, def -> Words.a(ObjectType.nameOf(def.target().defType))));
  }
}
