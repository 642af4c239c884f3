package dev.defsmith.core.explain;

import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.explain.Explanation.Referrer;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.query.DefNames;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds what names a def. With classes, that is each reference that binding resolved. Without, it
 * is each text or tag that equals the def's name.
 */
record Referrers(Inheritance inheritance, @Nullable Binding binding, XmlContext context) {

  List<Referrer> of(ResolvedDef def) {
    List<Referrer> found = new ArrayList<>();
    for (Element child : inheritance.written()) {
      Attribute parentName = child.attribute("ParentName");
      List<Element> chain = parentName == null ? List.of() : inheritance.chain(child);
      if (parentName != null
          && chain.size() > 1
          && chain.get(1).origin().equals(def.element().origin())) {
        found.add(new Referrer(child, "@ParentName", parentName.origin()));
      }
    }
    if (binding != null) {
      for (var reference : binding.references().to(def)) {
        Element from = reference.from().element();
        List<String> paths = new ArrayList<>();
        search(from, part -> part == reference.node(), (path, part) -> paths.add(path));
        found.add(new Referrer(from, paths.isEmpty() ? "" : paths.get(0), reference.origin()));
      }
    } else if (def.element().attribute("Abstract") == null) {
      DefNames names = new DefNames(List.of(), context);
      for (ResolvedDef other : inheritance.defs()) {
        Element from = other.element();
        Node ownName = from.lastChildIgnoringCase("defName");
        search(
            from,
            part ->
                from != def.element()
                    && part != ownName
                    && part != from
                    && names.refersTo(part, def.id()),
            (path, part) -> found.add(new Referrer(from, path, part.origin())));
      }
    }
    return found;
  }

  private static void search(Element def, Predicate<Node> wanted, BiConsumer<String, Node> out) {
    search(def, () -> "", wanted, out);
  }

  /** A path is spelled out only for a hit, as there are few. */
  private static void search(
      Node node, Supplier<String> path, Predicate<Node> wanted, BiConsumer<String, Node> out) {
    if (wanted.test(node)) {
      out.accept(path.get(), node);
    }
    List<Node> parts = Parts.of(node);
    for (int i = 0; i < parts.size(); i++) {
      int place = i;
      search(
          parts.get(i), () -> Parts.below(path.get(), Parts.steps(parts).get(place)), wanted, out);
    }
  }
}
