package dev.defsmith.core.assist;

import dev.defsmith.core.history.Parts;
import dev.defsmith.core.patch.Change;
import dev.defsmith.core.query.Referrers;
import dev.defsmith.core.query.Referrers.Mention;
import dev.defsmith.core.read.XmlFile;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the places that name one def. */
final class Usages {
  private final Load load;
  private final Element def;
  private final Optional<ResolvedDef> resolved;
  private final Set<Span> found = new TreeSet<>(Comparator.comparing(Span::start));

  private Usages(Load load, Element def) {
    this.load = load;
    this.def = def;
    this.resolved = load.index.resolved(def);
  }

  /** The fields and expressions that refer to a def, its children, and the patches of it. */
  static List<Span> of(Load load, Element def) {
    Usages usages = new Usages(load, def);
    Referrers referrers = load.index.referrers(load.binding);
    referrers.asParent(def).forEach(usages::add);
    usages.resolved.ifPresent(target -> referrers.asValue(target).forEach(usages::add));
    usages.findPatches();
    return List.copyOf(usages.found);
  }

  /** A default, or a def's code, can also look up a name, which is then typed nowhere. */
  private void add(Mention mention) {
    String text = Parts.name(mention.node()) + " " + Parts.value(mention.node());
    if (text.toLowerCase(Locale.ROOT).contains(mention.name().toLowerCase(Locale.ROOT))) {
      found.add(Span.of(mention.name(), mention.origin()));
    }
  }

  /** Those that name the def in their path, and those that reach it in another way. */
  private void findPatches() {
    Set<Element> editing = new HashSet<>();
    for (Change change : load.patching.changes()) {
      if (DefIndex.areVersions(change.target().def(), def)) {
        editing.add(change.operation());
      }
    }
    List<String> names = names();
    load.xml
        .items(XmlFile.Holds.OPERATIONS)
        .forEach(operation -> findPaths(operation, names, editing));
  }

  private void findPaths(Element operation, List<String> names, Set<Element> editing) {
    for (Element field : operation.elements()) {
      if (field.name().equals("xpath")) {
        Optional<String> quoted =
            names.stream()
                .filter(
                    name ->
                        field.text().contains('"' + name + '"')
                            || field.text().contains("'" + name + "'"))
                .findFirst();
        if (quoted.isPresent() || editing.contains(operation)) {
          found.add(
              quoted
                  .map(name -> Span.of(name, field.origin()))
                  .orElseGet(() -> Span.at(field.origin())));
        }
      } else if (!field.name().equals("value")) {
        findPaths(field, names, editing);
      }
    }
  }

  /** Its id and its {@code Name}, as far as it has them. */
  private List<String> names() {
    Stream<String> own =
        load.index.written().stream()
            .filter(written -> DefIndex.areVersions(written, def))
            .map(written -> written.value("Name"));
    return Stream.concat(resolved.map(ResolvedDef::id).stream(), own)
        .filter(name -> name != null && !name.isEmpty())
        .toList();
  }
}
