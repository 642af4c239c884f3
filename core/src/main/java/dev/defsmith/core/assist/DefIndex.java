package dev.defsmith.core.assist;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The defs of a load by the names that text can give them, where no field says which type. */
final class DefIndex {
  private final Inheritance inheritance;
  private final XmlContext context;
  private final ListMultimap<String, ResolvedDef> byId;
  private final Map<String, Roster> byType = new LinkedHashMap<>();

  /** By the {@code Name}, which has its mod before it unless names are global. */
  private final ListMultimap<String, Element> byName =
      MultimapBuilder.linkedHashKeys().arrayListValues(1).build();

  DefIndex(Inheritance inheritance, XmlContext context) {
    this.inheritance = inheritance;
    this.context = context;
    this.byId = ArrayListMultimap.create(inheritance.defs().size(), 1);
    for (ResolvedDef def : inheritance.defs()) {
      byId.put(def.id(), def);
    }
    Multimaps.index(inheritance.defs(), def -> typeOf(def.element()))
        .asMap()
        .forEach((type, defs) -> byType.put(type, Roster.of(List.copyOf(defs))));
    for (Element def : inheritance.written()) {
      Attribute name = def.attribute("Name");
      if (name != null) {
        byName.put(qualify(name.mod(), name.text()), def);
      }
    }
  }

  /** The full form of a name that a mod declares. */
  String qualify(String mod, String name) {
    return context.isRimWorld() || mod.isEmpty() || name.contains(".") ? name : mod + "." + name;
  }

  String typeOf(Element def) {
    return context.vocabulary().defType(def);
  }

  Set<String> types() {
    return byType.keySet();
  }

  Roster ofType(String type) {
    return byType.getOrDefault(type, Roster.of(List.of()));
  }

  List<ResolvedDef> resolved() {
    return inheritance.defs();
  }

  /** After patches and before inheritance, abstract defs too. */
  List<Element> written() {
    return inheritance.written();
  }

  /** Each def that has a {@code Name}, under its full one. */
  Collection<Map.Entry<String, Element>> named() {
    return byName.entries();
  }

  /** The resolved form of any version of a def, unless it is abstract or gone. */
  Optional<ResolvedDef> resolved(Element def) {
    return resolved().stream()
        .filter(
            other ->
                other.element().source() == def.source()
                    && other.element().origin().equals(def.origin()))
        .findFirst();
  }

  /** The defs of any type that an id means. */
  List<ResolvedDef> withId(String writer, String id) {
    return id.isEmpty() ? List.of() : find(byId, writer, id);
  }

  /** The def that a {@code ParentName} means. */
  Optional<Element> parent(Element child, String writer, String name) {
    List<Element> named = find(byName, writer, name);
    if (context.isRimWorld()) {
      int own = context.mods().position(writer);
      return Lists.reverse(named).stream()
          .min(Comparator.comparing(def -> context.mods().position(def.mod()) > own));
    }
    Stream<Element> withId = withId(writer, name).stream().map(ResolvedDef::element);
    return Stream.concat(named.stream(), withId)
        .min(
            Comparator.comparing((Element def) -> !def.mod().equals(writer))
                .thenComparing(def -> !typeOf(def).equals(typeOf(child))));
  }

  private <T> List<T> find(ListMultimap<String, T> table, String writer, String name) {
    if (context.isRimWorld()) {
      return table.get(name);
    }
    Lookup<List<T>> lookup =
        context
            .mods()
            .resolve(
                writer,
                name,
                (mod, shortName) -> {
                  List<T> held = table.get(mod + "." + shortName);
                  return held.isEmpty() ? null : held;
                });
    return lookup instanceof Lookup.Found<List<T>> found ? found.value() : List.of();
  }
}
