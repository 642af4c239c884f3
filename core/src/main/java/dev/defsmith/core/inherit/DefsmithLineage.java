package dev.defsmith.core.inherit;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.read.BrokenDefs;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.Replacements.Replacement;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Inheritance and identity in the Defsmith dialect. */
final class DefsmithLineage implements Lineage {
  private static final Set<String> NEVER_INHERITED =
      Set.of(Ids.ID, "Name", "ParentName", "Abstract", Merge.INHERIT);

  private static final String FORMER_IDS = "FormerIds";

  private final ModList mods;
  private final Merge merge;
  private final KeyedItems finish;
  private final Diagnostics diagnostics;

  DefsmithLineage(ModList mods, Merge merge, Diagnostics diagnostics) {
    this.mods = mods;
    this.merge = merge;
    this.finish = new KeyedItems(merge, diagnostics);
    this.diagnostics = diagnostics;
  }

  @Override
  public int[] parents(List<Element> defs) {
    return new Parents(defs, mods, merge, diagnostics).find();
  }

  @Override
  public boolean isConcrete(Element def) {
    if (!merge.requirements().areMet(def)
        || KeyedItems.isTrue(def.attribute("Abstract"), diagnostics)) {
      return false;
    }
    Attribute id = def.attribute(Ids.ID);
    if (id == null) {
      if (!BrokenDefs.isBroken(def)) {
        diagnostics.add(
            InheritFault.MISSING_ID
                .error(def.origin(), "this " + def.name() + " has no Id")
                .withHelp(helpForMissingId(def)));
      }
      return false;
    }
    String owner = Ids.owner(id.text());
    String shortId = Ids.shortPart(id.text());
    if (!Ids.isShortName(shortId)) {
      diagnostics.add(
          InheritFault.BAD_ID
              .error(id.origin(), "\"" + shortId + "\" cannot be an id")
              .withHelp("use letters, digits, _ and -"));
    } else if (!mods.isActive(owner)) {
      diagnostics.add(
          InheritFault.BAD_ID
              .error(
                  id.origin(),
                  id.text() + " would replace a def of the mod " + owner + ", which is not active")
              .withHelp(helpForAbsentMod(owner, shortId)));
      return false;
    }
    return true;
  }

  private String helpForAbsentMod(String owner, String shortId) {
    return merge
        .requirements()
        .meantBy(owner)
        .map(meant -> "did you mean " + meant + "." + shortId + "?")
        .orElse(
            "an id of your own has no dot; to replace a def only when its mod is there, add MayRequire=\""
                + owner
                + "\"");
  }

  private static String helpForMissingId(Element def) {
    if (def.name().equals("Defs")) {
      return "remove the inner <Defs>, and keep what it holds";
    }
    for (Attribute attribute : def.attributes()) {
      if (attribute.name().equalsIgnoreCase(Ids.ID)
          || attribute.name().equalsIgnoreCase("Abstract")) {
        String right = attribute.name().equalsIgnoreCase(Ids.ID) ? Ids.ID : "Abstract";
        if (!attribute.name().equals(right)) {
          return "write " + right + ", not " + attribute.name();
        }
      }
    }
    for (Element field : def.elements()) {
      if (field.name().equalsIgnoreCase(Ids.ID) || field.name().equalsIgnoreCase("defName")) {
        String fix =
            "write <"
                + def.name()
                + " Id=\""
                + field.text()
                + "\"> in place of <"
                + field.name()
                + ">";
        return field.name().equals("defName")
            ? fix + ", or check a RimWorld mod with --rimworld"
            : fix;
      }
    }
    return "add Id=\"...\", or Abstract=\"True\" if it is only a parent";
  }

  @Override
  public Element alone(Element def, boolean parentLost) {
    return merge.prune(parentLost ? BrokenDefs.mark(def) : def);
  }

  @Override
  public Element over(Element def, Element resolvedParent) {
    List<Attribute> inherited = new ArrayList<>(resolvedParent.attributeCount());
    for (int i = 0; i < resolvedParent.attributeCount(); i++) {
      if (!NEVER_INHERITED.contains(resolvedParent.attribute(i).name())) {
        inherited.add(resolvedParent.attribute(i));
      }
    }
    Element lower = resolvedParent.withAttributes(inherited);
    if (lower.child(FORMER_IDS) != null) {
      lower =
          lower.withChildren(
              lower.children().stream()
                  .filter(field -> !(field instanceof Element e && e.name().equals(FORMER_IDS)))
                  .toList());
    }
    return merge.overAnyClass(merge.prune(def), lower, false);
  }

  @Override
  public ResolvedDef finish(Element merged) {
    String id = Objects.requireNonNull(merged.value(Ids.ID));
    return new ResolvedDef(id, merged.mod(), finish.def(merged), BrokenDefs.isBroken(merged));
  }

  @Override
  public List<ResolvedDef> distinct(List<ResolvedDef> defs, List<Replacement> replaced) {
    List<ResolvedDef> distinct = new ArrayList<>(defs.size());
    Map<String, ResolvedDef> byId = new HashMap<>(2 * defs.size());
    Map<String, ResolvedDef> byTypeAndId = new HashMap<>();
    for (ResolvedDef def : defs) {
      ResolvedDef first = byId.putIfAbsent(def.id(), def);
      if (first != null) {
        byTypeAndId.putIfAbsent(typeAndId(first), first);
        first = byTypeAndId.putIfAbsent(typeAndId(def), def);
      }
      if (first == null) {
        distinct.add(def);
      } else if (!first.broken() && !def.broken()) {
        diagnostics.add(
            InheritFault.DUPLICATE_DEF
                .error(
                    def.element().origin(),
                    "there is already a " + def.element().name() + " with the id " + def.id())
                .withHelp("give one of them another id, or remove it")
                .withRelated(first.element().origin(), "the first is here"));
      }
    }
    return distinct;
  }

  private String typeAndId(ResolvedDef def) {
    return merge.vocabulary().defType(def.element()) + " " + def.id();
  }
}
