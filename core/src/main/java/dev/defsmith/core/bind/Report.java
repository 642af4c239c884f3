package dev.defsmith.core.bind;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.diagnostic.Code;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.type.TypeFault;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the faults of all defs into diagnostics: each once, with who inherits it and its fix. */
final class Report {
  /** How many names may be compared in all to find suggestions. */
  private static final int SEARCH_BUDGET = 10_000_000;

  private static final int MIN_SEARCHES = 100;

  private final Function<Element, List<Element>> chains;
  private final Map<Key, Shared> faults = new LinkedHashMap<>();
  private final Map<Element, Set<Object>> contents = new HashMap<>();

  private record Key(Origin origin, Code code, String message) {}

  private static final class Shared {
    final Fault fault;
    final List<ResolvedDef> defs = new ArrayList<>(1);

    Shared(Fault fault) {
      this.fault = fault;
    }
  }

  /**
   * @param chains gives a def as written and then its parents, nearest first
   */
  Report(Function<Element, List<Element>> chains) {
    this.chains = chains;
  }

  void add(Fault fault, @Nullable ResolvedDef def) {
    Diagnostic found = fault.diagnostic();
    Key key = new Key(found.origin(), found.code(), found.message());
    List<ResolvedDef> defs = faults.computeIfAbsent(key, unused -> new Shared(fault)).defs;
    if (def != null && (defs.isEmpty() || defs.get(defs.size() - 1).element() != def.element())) {
      defs.add(def);
    }
  }

  /**
   * @param names how many names one search for a suggestion may compare
   */
  void sendTo(Diagnostics out, int names) {
    int searches = Math.max(MIN_SEARCHES, SEARCH_BUDGET / Math.max(1000, names));
    Map<List<Object>, String> helps = new HashMap<>();
    for (Shared shared : faults.values()) {
      Diagnostic diagnostic = shared.fault.diagnostic();
      Supplier<String> search = shared.fault.help();
      if (search != null) {
        // The same slip in many places is one search. For a class, the field decides the fix.
        boolean isByField = diagnostic.code() == TypeFault.UNKNOWN_CLASS;
        List<Object> slip =
            List.of(diagnostic.message(), isByField ? search : diagnostic.origin().mod());
        if (!helps.containsKey(slip) && helps.size() < searches) {
          helps.put(slip, search.get());
        }
        diagnostic = diagnostic.withHelp(helps.getOrDefault(slip, ""));
      }
      out.add(withHeirs(diagnostic, shared));
    }
  }

  private Diagnostic withHeirs(Diagnostic diagnostic, Shared shared) {
    Node node = shared.fault.node();
    String note = "";
    int others = 0;
    for (ResolvedDef def : node == null ? List.<ResolvedDef>of() : shared.defs) {
      Element parent = parentWith(requireNonNull(node), def);
      if (parent != null && note.isEmpty()) {
        note = def.id() + " inherits this from " + nameOf(parent);
        Attribute choice = chains.apply(def.element()).get(0).attribute("ParentName");
        if (choice != null
            && !Ids.shortPart(parent.name()).equals(Ids.shortPart(def.element().name()))) {
          diagnostic =
              diagnostic.withRelated(
                  choice.origin(),
                  "this " + def.element().name() + " inherits from " + Words.a(parent.name()));
        }
      } else if (parent != null) {
        others++;
      }
    }
    if (others > 0) {
      note += others == 1 ? ", as does 1 other def" : ", as do " + others + " other defs";
    }
    return note.isEmpty() ? diagnostic : diagnostic.withNote(note);
  }

  private static @Nullable String nameOf(Element parent) {
    String name = parent.value("Name");
    return name != null ? name : parent.value(Ids.ID);
  }

  /** The parent in which a node of a def is written, or null if it is the def's own. */
  private @Nullable Element parentWith(Node node, ResolvedDef def) {
    List<Element> chain = chains.apply(def.element());
    for (int i = 0; chain.size() > 1 && i < chain.size(); i++) {
      Element written = chain.get(i);
      if (contents.computeIfAbsent(written, Report::content).contains(identity(node))) {
        return i == 0 ? null : written;
      }
    }
    return null;
  }

  private static Set<Object> content(Element written) {
    Set<Object> nodes = new HashSet<>();
    collect(written, nodes);
    return nodes;
  }

  private static void collect(Node node, Set<Object> nodes) {
    nodes.add(identity(node));
    if (node instanceof Element element) {
      nodes.addAll(element.attributes());
      element.children().forEach(child -> collect(child, nodes));
    }
  }

  /** Merging copies an element, but keeps its origin. */
  private static Object identity(Node node) {
    return node instanceof Element ? node.origin() : node;
  }
}
