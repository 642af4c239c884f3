package dev.defsmith.core.inherit;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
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
  private final XmlContext context;
  private final Outline outline;
  private final Merges merges;
  private final List<Replacement> replaced = new ArrayList<>();
  private final List<ResolvedDef> defs;
  private @Nullable Map<Origin, Integer> places;

  /**
   * Resolves all defs.
   *
   * @param patchFiles the sources of operations, as RimWorld treats the defs from those apart
   * @param last its resolved defs are kept, as the same objects, where nothing in them has changed
   */
  public Inheritance(
      List<Element> written,
      Set<Source> patchFiles,
      @Nullable Inheritance last,
      XmlContext context) {
    this.context = context;
    Diagnostics diagnostics = context.diagnostics();
    Lineage lineage =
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
                new Merge(context.vocabulary(), context.requirements(), context.keys()),
                diagnostics);
    Inheritance earlier = last != null && last.context.agreesWith(context) ? last : null;
    // In RimWorld a def's identity is a field, not in its start tag.
    Inheritance alike =
        earlier != null && !context.isRimWorld() && earlier.outline.fits(written) ? earlier : null;
    this.outline =
        alike != null ? alike.outline.with(written) : Outline.of(written, lineage, diagnostics);
    this.merges =
        new Merges(outline, lineage, earlier == null ? null : earlier.merges, diagnostics);
    List<ResolvedDef> all = merges.resolve();
    this.defs =
        alike != null && alike.defs.size() == all.size() ? all : lineage.distinct(all, replaced);
  }

  /** The concrete defs in document order. */
  public List<ResolvedDef> defs() {
    return defs;
  }

  /** All defs after patches and before inheritance, abstract ones too. */
  public List<Element> written() {
    return outline.defs();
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
      for (int i = 0; i < written().size(); i++) {
        places.put(written().get(i).origin(), i);
      }
    }
    List<Element> chain = new ArrayList<>();
    for (int i = places.getOrDefault(def.origin(), -1); i >= 0; i = outline.parents()[i]) {
      chain.add(written().get(i));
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
