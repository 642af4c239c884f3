package dev.defsmith.core.inherit;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Makes every chain of parents end. */
final class Chains {
  private static final int MAX_LENGTH = 200;
  private static final int EDGES_SHOWN = 20;
  private static final int VISITING = -1;
  private static final int ENDLESS = -2;

  private Chains() {}

  /** Takes the parent from each def in or below a cycle or too long a chain, with one error. */
  static void cut(int[] parents, List<Element> defs, Diagnostics diagnostics) {
    int[] lengths = new int[parents.length];
    List<Integer> path = new ArrayList<>();
    for (int start = 0; start < parents.length; start++) {
      path.clear();
      int at = start;
      for (; at >= 0 && lengths[at] == 0; at = parents[at]) {
        lengths[at] = VISITING;
        path.add(at);
      }
      int length = at < 0 ? 0 : lengths[at];
      if (length == VISITING) {
        diagnostics.add(
            cycle(
                path.subList(path.indexOf(at), path.size()).stream()
                    .map(i -> parentName(defs.get(i)))
                    .toList()));
      }
      for (int i = path.size() - 1; i >= 0; i--) {
        int def = path.get(i);
        if (length == MAX_LENGTH) {
          diagnostics.add(
              InheritFault.INHERITANCE_TOO_LARGE
                  .error(
                      parentName(defs.get(def)).origin(),
                      "this chain of parents is more than " + MAX_LENGTH + " defs long")
                  .withHelp("inherit from a def nearer to its start"));
        }
        length = length < 0 || length == MAX_LENGTH ? ENDLESS : length + 1;
        lengths[def] = length;
        parents[def] = length == ENDLESS ? Lineage.LOST_PARENT : parents[def];
      }
    }
  }

  private static Diagnostic cycle(List<Attribute> edges) {
    Attribute first = edges.get(0);
    Diagnostic cycle =
        InheritFault.PARENT_CYCLE
            .error(
                first.origin(),
                "this def inherits from itself, through ParentName=\"" + first.text() + "\"")
            .withHelp(
                edges.size() > 1
                    ? "remove one of these ParentNames"
                    : Ids.owner(first.text()).isEmpty()
                        ? "for another mod's def of the same name, write its full id"
                        : "a def cannot inherit from the one that it replaces; to change some fields of that, patch it");
    for (Attribute edge : edges.subList(1, Math.min(EDGES_SHOWN, edges.size()))) {
      cycle = cycle.withRelated(edge.origin(), "which inherits from " + edge.text());
    }
    return cycle;
  }

  private static Attribute parentName(Element def) {
    return Objects.requireNonNull(def.attribute("ParentName"));
  }
}
