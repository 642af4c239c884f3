package dev.defsmith.core.inherit;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.read.Parallel;
import dev.defsmith.core.read.Replacements.Replacement;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The patched defs of a load, and the concrete defs that they resolve to. */
public final class Inheritance {
  /** How many nodes all defs together may gain from their parents. */
  private static final long MAX_INHERITED_NODES = 100_000_000;

  private final List<Element> written;
  private final Lineage lineage;
  private final Reuse reuse;
  private final int[] parents;
  private final @Nullable Element[] merged;
  private final List<Replacement> replaced = new ArrayList<>();
  private final List<ResolvedDef> defs;
  private @Nullable Map<Origin, Integer> places;

  /**
   * Resolves all defs.
   *
   * @param patchFiles the sources of operations, as RimWorld treats the defs from those apart
   * @param earlier its resolved defs are kept, as the same objects, where they come out the same
   */
  public Inheritance(
      List<Element> written,
      Set<Source> patchFiles,
      @Nullable Inheritance earlier,
      XmlContext context) {
    Diagnostics diagnostics = context.diagnostics();
    this.written = written;
    this.lineage =
        context.isRimWorld()
            ? new RimWorldLineage(
                new RimWorldParents(
                    context.mods(),
                    patchFiles,
                    context.requirements(),
                    context.absentGame(),
                    diagnostics),
                context.requirements(),
                diagnostics)
            : new DefsmithLineage(
                context.mods(),
                new Merge(context.vocabulary(), context.requirements()),
                diagnostics);
    this.parents = lineage.parents(written);
    this.merged = new Element[written.size()];
    Chains.cut(parents, written, diagnostics);
    this.reuse = new Reuse(written, parents, earlier == null ? null : earlier.reuse, context);

    // Parents first and on one thread, so that their children can be merged in any order.
    List<Integer> concrete = new ArrayList<>(written.size());
    int[] sizes = new int[written.size()];
    long inherited = 0;
    for (int i = 0; i < parents.length; i++) {
      int parent = parents[i];
      if (parent >= 0 && inherited <= MAX_INHERITED_NODES) {
        sizes[parent] = sizes[parent] > 0 ? sizes[parent] : parent(parent).size();
        inherited += sizes[parent];
        if (inherited > MAX_INHERITED_NODES) {
          diagnostics.add(
              InheritFault.INHERITANCE_TOO_LARGE
                  .error(
                      written.get(parent).origin(),
                      "defs inherit more than " + MAX_INHERITED_NODES + " nodes in all")
                  .withHelp("move what large parents hold into defs that the children refer to"));
        }
      } else if (parent >= 0) {
        parents[i] = Lineage.LOST_PARENT;
      }
      if (lineage.isConcrete(written.get(i))) {
        concrete.add(i);
      }
    }
    this.defs =
        lineage.distinct(
            Parallel.map(
                concrete, i -> reuse.resolved(i, parentOf(i), () -> lineage.finish(merge(i)))),
            replaced);
  }

  /** The merged parent of a def, or null if it has none or it is lost. */
  private @Nullable Element parentOf(int place) {
    int parent = parents[place];
    return parent < 0 ? null : parent(parent);
  }

  private Element parent(int place) {
    Element parent = merged[place];
    if (parent == null) {
      parent = reuse.merged(place, parentOf(place), () -> merge(place));
      merged[place] = parent;
    }
    return parent;
  }

  private Element merge(int place) {
    Element def = written.get(place);
    Element parent = parentOf(place);
    return parent != null
        ? lineage.over(def, parent)
        : lineage.alone(def, parents[place] == Lineage.LOST_PARENT);
  }

  /** The concrete defs in document order. */
  public List<ResolvedDef> defs() {
    return defs;
  }

  /** All defs after patches and before inheritance, abstract ones too. */
  public List<Element> written() {
    return written;
  }

  /** The defs that lost their place to a later one of the same {@code defName}. */
  public List<Replacement> replaced() {
    return replaced;
  }

  /**
   * A def as written and then its parents, nearest first; or nothing if it is not in this load.
   *
   * @param def any version of the def, such as the resolved one or one from before a patch
   */
  public synchronized List<Element> chain(Element def) {
    if (places == null) {
      places = new HashMap<>();
      for (int i = 0; i < written.size(); i++) {
        places.put(written.get(i).origin(), i);
      }
    }
    List<Element> chain = new ArrayList<>();
    for (int i = places.getOrDefault(def.origin(), -1); i >= 0; i = parents[i]) {
      chain.add(written.get(i));
    }
    return chain;
  }

  static Diagnostic duplicateName(Attribute name, Element first) {
    return InheritFault.DUPLICATE_NAME
        .error(name.origin(), "this mod already has a def with the Name " + name.text())
        .withHelp("give one of them another Name")
        .withRelated(first.origin(), "the first is here");
  }
}
