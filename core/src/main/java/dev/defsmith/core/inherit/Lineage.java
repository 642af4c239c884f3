package dev.defsmith.core.inherit;

import dev.defsmith.core.read.Replacements.Replacement;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.List;

/** The rules of one dialect for parents, merging and identity. */
sealed interface Lineage permits DefsmithLineage, RimWorldLineage {
  int NO_PARENT = -1;

  /** The def names a parent that cannot be had, which has been reported. */
  int LOST_PARENT = -2;

  /** For each def, the place of its parent in the same list, or one of the constants. */
  int[] parents(List<Element> defs);

  /** Whether a def is loaded in its own right. */
  boolean isConcrete(Element def);

  /** What a def amounts to with no parent. */
  Element alone(Element def, boolean parentLost);

  Element over(Element def, Element resolvedParent);

  /** Makes the final def from a merged one. Called on any thread. */
  ResolvedDef finish(Element merged);

  /** Settles defs that have the same identity, adding those that lose their place to a list. */
  List<ResolvedDef> distinct(List<ResolvedDef> defs, List<Replacement> replaced);
}
