package dev.defsmith.core.assist;

import dev.defsmith.core.bind.References.Reference;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.patch.Change;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.XmlFile;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    usages.resolved.ifPresent(usages::findReferences);
    usages.findChildren();
    usages.findPatches();
    return List.copyOf(usages.found);
  }

  private void findReferences(ResolvedDef target) {
    if (load.binding != null) {
      for (Reference reference : load.binding.references().to(target)) {
        if (isTyped(reference)) {
          found.add(Span.of(reference.name(), reference.origin()));
        }
      }
    }
    for (Element other : load.index.written()) {
      if (load.placeOf(other).isEmpty()) {
        other.elements().forEach(field -> findWithoutClass(field, target));
      }
    }
  }

  /** A default, or a def's code, can also look up a name. */
  private static boolean isTyped(Reference reference) {
    Node node = reference.node();
    String text = Parts.name(node) + " " + Parts.value(node);
    return text.toLowerCase(Locale.ROOT).contains(reference.name().toLowerCase(Locale.ROOT));
  }

  /** With no class to say which text is an id, any that reads like it counts. */
  private void findWithoutClass(Element element, ResolvedDef target) {
    if (means(element.name(), element, target)) {
      found.add(Span.of(element.name(), element.origin()));
    }
    for (Node child : element.children()) {
      if (child instanceof Element inner) {
        findWithoutClass(inner, target);
      } else if (!element.name().equals("defName") && means(child.text().strip(), child, target)) {
        found.add(Span.of(child.text().strip(), child.origin()));
      }
    }
  }

  private boolean means(String word, Node node, ResolvedDef target) {
    return target.id().endsWith(word) && load.index.withId(node.mod(), word).contains(target);
  }

  private void findChildren() {
    Set<String> names = names().stream().map(Ids::shortPart).collect(Collectors.toSet());
    for (Element child : load.index.written()) {
      Attribute name = child.attribute("ParentName");
      if (name != null
          && names.contains(Ids.shortPart(name.text()))
          && load.index.parent(child, name.mod(), name.text()).filter(this::isDef).isPresent()) {
        found.add(Span.of(name.text(), name.valueOrigin()));
      }
    }
  }

  /** Those that name the def in their path, and those that reach it in another way. */
  private void findPatches() {
    Set<Element> editing = new HashSet<>();
    for (Change change : load.patching.changes()) {
      if (isDef(change.target().def())) {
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
        load.index.written().stream().filter(this::isDef).map(written -> written.value("Name"));
    return Stream.concat(resolved.map(ResolvedDef::id).stream(), own)
        .filter(name -> name != null && !name.isEmpty())
        .toList();
  }

  private boolean isDef(@Nullable Element other) {
    return other != null && other.source() == def.source() && other.origin().equals(def.origin());
  }
}
