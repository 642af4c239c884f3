package dev.defsmith.core.inherit;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.read.Parallel;
import dev.defsmith.core.xml.Element;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the start tags of all defs decide: who inherits from whom, and which defs load.
 *
 * @param parents as {@link Lineage#parents} gives them, with every chain ending
 * @param concrete the places of the defs that load
 * @param isClean whether finding this out reported nothing
 */
record Outline(List<Element> defs, int[] parents, List<Integer> concrete, boolean isClean) {
  static Outline of(List<Element> defs, Lineage lineage, Diagnostics diagnostics) {
    int reports = diagnostics.reports();
    int[] parents = lineage.parents(defs);
    Chains.cut(parents, defs, diagnostics);
    List<Boolean> loads = Parallel.map(defs, lineage::isConcrete);
    List<Integer> concrete = IntStream.range(0, defs.size()).filter(loads::get).boxed().toList();
    return new Outline(defs, parents, concrete, diagnostics.reports() == reports);
  }

  /** Whether this holds for other defs too, as after most edits, which change only fields. */
  boolean fits(List<Element> others) {
    if (!isClean || others.size() != defs.size()) {
      return false;
    }
    for (int i = 0; i < defs.size(); i++) {
      if (defs.get(i) != others.get(i) && !haveSameTag(defs.get(i), others.get(i))) {
        return false;
      }
    }
    return true;
  }

  Outline with(List<Element> others) {
    return new Outline(others, parents, concrete, isClean);
  }

  private static boolean haveSameTag(Element a, Element b) {
    return a.name().equals(b.name())
        && a.attributeCount() == b.attributeCount()
        && IntStream.range(0, a.attributeCount())
            .allMatch(
                i ->
                    a.attribute(i).mod().equals(b.attribute(i).mod())
                        && a.attribute(i).toString().equals(b.attribute(i).toString()));
  }
}
