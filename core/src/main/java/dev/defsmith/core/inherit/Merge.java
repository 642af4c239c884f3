package dev.defsmith.core.inherit;

import dev.defsmith.core.read.MapKeys;
import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import dev.defsmith.core.xml.Vocabulary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Lays one element over another in the Defsmith dialect. A child over its parent, a keyed item over
 * an earlier one, and a patch's addition over what is there all follow these same rules.
 */
public record Merge(Vocabulary vocabulary, Requirements requirements, MapKeys keys) {
  static final String CLASS = "Class";
  static final String INHERIT = "Inherit";

  /** The element without the descendants whose {@code MayRequire} is not met. */
  public Element prune(Element element) {
    if (element.isBare()) {
      return element;
    }
    List<Node> kept = null;
    for (int i = 0; i < element.childCount(); i++) {
      Node child = element.child(i);
      Node pruned = child instanceof Element e ? (requirements.areMet(e) ? prune(e) : null) : child;
      if (pruned != child && kept == null) {
        kept = new ArrayList<>(element.children().subList(0, i));
      }
      if (kept != null && pruned != null) {
        kept.add(pruned);
      }
    }
    return kept == null ? element : element.withChildren(kept);
  }

  /** {@code upper} laid over {@code lower}; it starts afresh if it names another class. */
  Element over(Element upper, Element lower, boolean inFront) {
    Attribute ours = upper.attribute(CLASS);
    Attribute theirs = lower.attribute(CLASS);
    if (ours != null
        && theirs != null
        && !vocabulary.className(ours).equals(vocabulary.className(theirs))) {
      return upper;
    }
    return overAnyClass(upper, lower, inFront);
  }

  Element overAnyClass(Element upper, Element lower, boolean inFront) {
    if ("false".equalsIgnoreCase(upper.value(INHERIT))) {
      Attribute inherited = lower.attribute(CLASS);
      return inherited == null || upper.attribute(CLASS) != null ? upper : upper.with(inherited);
    }
    Element merged = upper;
    for (int i = 0; i < lower.attributeCount(); i++) {
      if (upper.attribute(lower.attribute(i).name()) == null) {
        merged = merged.with(lower.attribute(i));
      }
    }
    boolean clearsText =
        upper.childCount() == 0 && upper.attributeCount() == 0 && !lower.hasElements();
    if (lower.childCount() == 0 || clearsText || hasText(upper)) {
      return merged;
    }
    return merged.withChildren(children(upper, lower, inFront));
  }

  /**
   * The children of {@code lower} with those of {@code upper} added: list items join, a field that
   * both have is merged, and text replaces all.
   *
   * @param inFront whether what is new goes first
   */
  public List<Node> children(Element upper, Element lower, boolean inFront) {
    if (upper.childCount() > 0 && (hasText(upper) || !lower.hasElements())) {
      return upper.children();
    }
    Siblings merged = new Siblings(lower, upper.childCount());
    List<Node> added = new ArrayList<>(upper.childCount());
    BitSet taken = new BitSet();
    for (int i = 0; i < upper.childCount(); i++) {
      Element child = (Element) upper.child(i);
      int first = child.name().equals("li") ? -1 : merged.find(child.name());
      int place = keys.counterpart(child, lower, merged.nodes, first);
      // A field that is written twice stays twice, for the binder to report.
      if (place < 0 || taken.get(place)) {
        added.add(child);
      } else {
        taken.set(place);
        Element counterpart = merged.get(place);
        merged.nodes.set(
            place, requirements.areMet(counterpart) ? over(child, counterpart, inFront) : child);
      }
    }
    merged.putLastWhatIsSpelledTwice(taken);
    merged.nodes.addAll(inFront ? 0 : merged.nodes.size(), added);
    return merged.nodes;
  }

  private static boolean hasText(Element element) {
    if (!element.hasElements()) {
      return element.childCount() > 0;
    }
    for (int i = 0; i < element.childCount(); i++) {
      if (element.child(i) instanceof Text) {
        return true;
      }
    }
    return false;
  }
}
