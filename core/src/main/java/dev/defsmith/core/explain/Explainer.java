package dev.defsmith.core.explain;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.explain.Explanation.Referrer;
import dev.defsmith.core.explain.Explanation.Value;
import dev.defsmith.core.history.Field;
import dev.defsmith.core.history.History;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.history.Timeline;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.patch.DefName;
import dev.defsmith.core.query.DefNames;
import dev.defsmith.core.query.Referrers;
import dev.defsmith.core.query.Referrers.Mention;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.type.LeftOut;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.model.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Explains the defs of one load. */
public final class Explainer {
  private final History history;
  private final Inheritance inheritance;
  private final @Nullable Binding binding;
  private final Referrers referrers;

  /**
   * @param binding null where there are no classes, and so no defaults
   */
  public Explainer(
      History history, Inheritance inheritance, @Nullable Binding binding, XmlContext context) {
    this.history = history;
    this.inheritance = inheritance;
    this.binding = binding;
    this.referrers = new Referrers(inheritance, binding, new DefNames(inheritance.defs(), context));
  }

  /**
   * The defs that someone may mean by a name: those with that id, else with that short id, else the
   * parents with that {@code Name}. An id can be that of several defs of different types.
   */
  public List<ResolvedDef> find(String name) {
    List<Predicate<ResolvedDef>> tests =
        List.of(
            def -> def.id().equals(name),
            def -> Ids.shortPart(def.id()).equals(name),
            def -> def.id().equalsIgnoreCase(name));
    for (Predicate<ResolvedDef> test : tests) {
      List<ResolvedDef> found = inheritance.defs().stream().filter(test).toList();
      if (!found.isEmpty() && !name.isEmpty()) {
        return found;
      }
    }
    return inheritance.written().stream()
        .filter(def -> namesOf(def).anyMatch(name::equals))
        .map(def -> new ResolvedDef(DefName.of(def), def.mod(), def, false))
        .toList();
  }

  private static Stream<String> namesOf(Element def) {
    String name = def.value("Name");
    String id = DefName.of(def);
    return Stream.concat(
            Stream.of(id, Ids.shortPart(id)),
            name == null ? Stream.of() : Stream.of(name, def.mod() + "." + name))
        .filter(text -> !text.isEmpty());
  }

  /** Why {@link #find} gave nothing, or what was likely meant; empty if nothing is known. */
  public String helpForMissing(String name) {
    for (Timeline timeline : history.timelines()) {
      if (timeline.isRemoved() && namesOf(timeline.def()).anyMatch(name::equals)) {
        Write removal = timeline.trace().lastWrite();
        return removal.mod() + " removed it at " + removal.origin();
      }
    }
    return Suggestions.didYouMean(
            name, inheritance.written().stream().flatMap(Explainer::namesOf).toList())
        .orElse("");
  }

  public Explanation explain(ResolvedDef def) {
    // One element can stand twice in a def, and then lacks the same fields twice.
    SetMultimap<Node, LeftOut> defaults = LinkedHashMultimap.create();
    if (binding != null && !def.broken() && def.element().attribute("Abstract") == null) {
      LeftOut.in(def.element(), binding.types()).forEach(left -> defaults.put(left.owner(), left));
    }
    List<Value> values = new ArrayList<>();
    addParts(history.fields(def), "", defaults, values);
    return new Explanation(
        def, history.parents(def), history.predecessors(def), values, referrers(def));
  }

  private List<Referrer> referrers(ResolvedDef def) {
    List<Mention> mentions = new ArrayList<>(referrers.asParent(def.element()));
    if (def.element().attribute("Abstract") == null) {
      mentions.addAll(referrers.asValue(def));
    }
    return mentions.stream()
        .map(it -> new Referrer(it.from(), path(it.from(), it.node()).orElse(""), it.origin()))
        .toList();
  }

  /** The XPath from an element to a node in it. */
  private static Optional<String> path(Node holder, Node wanted) {
    List<Node> parts = Parts.of(holder);
    for (int i = 0; i < parts.size(); i++) {
      Node part = parts.get(i);
      Optional<String> rest =
          part == wanted ? Optional.of("") : path(part, wanted).map("/"::concat);
      if (rest.isPresent()) {
        return Optional.of(Parts.steps(parts).get(i) + rest.get());
      }
    }
    return Optional.empty();
  }

  private static void addParts(
      Field holder, String path, SetMultimap<Node, LeftOut> defaults, List<Value> out) {
    List<Field> parts = holder.parts();
    List<String> steps = Field.steps(parts);
    for (int i = 0; i < parts.size(); i++) {
      Field part = parts.get(i);
      String below = Parts.below(path, steps.get(i));
      if (part.isValue() && !below.equals("@" + Ids.ID)) {
        out.add(new Explanation.Written(below, part.source(), part.earlier()));
      }
      addParts(part, below, defaults, out);
    }
    for (LeftOut left : holder.isRemoved() ? Set.<LeftOut>of() : defaults.get(holder.node())) {
      Property field = left.field();
      String step =
          switch (field.kind()) {
            case ELEMENT, ITEMS -> field.name();
            case ATTRIBUTE -> "@" + field.name();
            case TEXT -> "text()";
          };
      out.add(
          new Explanation.Default(
              Parts.below(path, step), left.text(), field.field().getDeclaringClass().getName()));
    }
  }
}
