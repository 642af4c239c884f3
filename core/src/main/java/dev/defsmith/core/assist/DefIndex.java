package dev.defsmith.core.assist;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.query.DefNames;
import dev.defsmith.core.query.Referrers;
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
import org.jspecify.annotations.Nullable;

/** The defs of a load by the names that text can give them, where no field says which type. */
final class DefIndex {
  private final Inheritance inheritance;
  private final XmlContext context;
  private final DefNames names;
  private final Map<String, Roster> byType = new LinkedHashMap<>();

  /** By the {@code Name}, which has its mod before it unless names are global. */
  private final ListMultimap<String, Element> byName =
      MultimapBuilder.linkedHashKeys().arrayListValues(1).build();

  DefIndex(Inheritance inheritance, XmlContext context) {
    this.inheritance = inheritance;
    this.context = context;
    this.names = new DefNames(inheritance.defs(), context);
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
    return resolved().stream().filter(other -> areVersions(other.element(), def)).findFirst();
  }

  /** Whether two elements are one def, before or after patches and inheritance. */
  static boolean areVersions(@Nullable Element one, Element other) {
    return one != null && one.source() == other.source() && one.origin().equals(other.origin());
  }

  Referrers referrers(@Nullable Binding binding) {
    return new Referrers(inheritance, binding, names);
  }

  /** The defs of any type that an id means. */
  List<ResolvedDef> withId(String writer, String id) {
    return names.meantBy(writer, id);
  }

  /** The def that a {@code ParentName} means. */
  Optional<Element> parent(Element child, String writer, String name) {
    ModList mods = context.mods();
    if (context.isRimWorld()) {
      return Lists.reverse(byName.get(name)).stream()
          .min(Comparator.comparing(def -> mods.position(def.mod()) > mods.position(writer)));
    }
    Lookup<List<Element>> lookup =
        mods.resolve(
            writer, name, (mod, shortName) -> Multimaps.asMap(byName).get(mod + "." + shortName));
    Stream<Element> named =
        lookup instanceof Lookup.Found<List<Element>> found ? found.value().stream() : Stream.of();
    return Stream.concat(named, withId(writer, name).stream().map(ResolvedDef::element))
        .min(
            Comparator.comparing((Element def) -> !def.mod().equals(writer))
                .thenComparing(def -> !typeOf(def).equals(typeOf(child))));
  }
}
