package dev.defsmith.core.inherit;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.read.AbsentGame;
import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds parents as RimWorld does: by a global {@code Name}, in the child's mod or an earlier one. A
 * def that a patch added, replaced or renamed belongs to no mod.
 */
record RimWorldParents(
    ModList mods,
    Set<Source> patchFiles,
    Requirements requirements,
    AbsentGame absentGame,
    Diagnostics diagnostics) {
  private static final int NO_MOD = -1;

  private record Candidate(int place, int mod) {}

  int[] find(List<Element> defs) {
    Map<String, List<Candidate>> byName = new HashMap<>();
    List<Integer> children = new ArrayList<>();
    for (int i = 0; i < defs.size(); i++) {
      Element def = defs.get(i);
      if (requirements.isMet(def.attribute(Requirements.ALL), false) && register(defs, i, byName)) {
        children.add(i);
      }
    }
    int[] parents = new int[defs.size()];
    Arrays.fill(parents, Lineage.NO_PARENT);
    for (int child : children) {
      Attribute name = defs.get(child).attribute("ParentName");
      if (name != null) {
        List<Candidate> candidates = byName.getOrDefault(name.text(), List.of());
        parents[child] = choose(candidates, modOf(defs.get(child)));
        if (parents[child] == Lineage.LOST_PARENT) {
          reportMissing(
              name,
              candidates.isEmpty() ? List.of() : List.of(defs.get(candidates.get(0).place())),
              byName.keySet());
        }
      }
    }
    return parents;
  }

  /** False for a name that its mod already has, which also costs the def its own parent. */
  private boolean register(List<Element> defs, int place, Map<String, List<Candidate>> byName) {
    Attribute name = defs.get(place).attribute("Name");
    if (name == null) {
      return true;
    }
    int mod = modOf(defs.get(place));
    List<Candidate> candidates = byName.computeIfAbsent(name.text(), key -> new ArrayList<>());
    for (Candidate other : candidates) {
      if (other.mod() == mod) {
        diagnostics.add(Inheritance.duplicateName(name, defs.get(other.place())));
        return false;
      }
    }
    return candidates.add(new Candidate(place, mod));
  }

  private static int choose(List<Candidate> candidates, int childMod) {
    int best = Lineage.LOST_PARENT;
    int bestRank = Integer.MIN_VALUE;
    for (Candidate candidate : candidates) {
      // A mod's def prefers the latest mod up to its own, a patch's def no mod and then the first.
      int rank = childMod == NO_MOD ? -candidate.mod() : candidate.mod();
      if ((childMod == NO_MOD || candidate.mod() <= childMod) && rank > bestRank) {
        best = candidate.place();
        bestRank = rank;
      }
    }
    return best;
  }

  private void reportMissing(Attribute name, List<Element> later, Set<String> names) {
    if (!later.isEmpty()) {
      Element parent = later.get(0);
      diagnostics.add(
          InheritFault.MISSING_PARENT
              .error(
                  name.origin(),
                  "the parent " + name.text() + " is in " + parent.mod() + ", which loads later")
              .withHelp("load " + name.mod() + " after " + parent.mod())
              .withRelated(parent.origin(), "the parent is here"));
    } else if (!absentGame.explainsParent(name)) {
      diagnostics.add(
          InheritFault.MISSING_PARENT
              .error(name.origin(), "no def has the Name " + name.text())
              .withHelp(
                  Suggestions.didYouMean(name.text(), names)
                      .orElse("activate the mod that has it, and load it earlier")));
    }
  }

  boolean haveSameMod(Element a, Element b) {
    return modOf(a) != NO_MOD && modOf(a) == modOf(b);
  }

  private int modOf(Element def) {
    return patchFiles.contains(def.source()) ? NO_MOD : mods.position(def.mod());
  }
}
