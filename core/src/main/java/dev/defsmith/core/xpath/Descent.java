package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Overlap;
import dev.defsmith.core.xml.Text;
import dev.defsmith.core.xpath.Step.Axis;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Visits the nodes that downward steps lead to, whatever their predicates. Unlike the {@link Walk}
 * it keeps no lists or places, so it is quick enough to try on every def.
 *
 * @param ends told of each node, in document order unless a step is deep; true ends the visit
 */
record Descent(List<Step> steps, Budget budget, Predicate<Node> ends) {
  /** Whether the visit was ended. */
  boolean from(Node node) {
    return from(node, null, 0);
  }

  /**
   * Starts at the parent of a node, as if that had no other child.
   *
   * @param seen an earlier version of the node; what both share may be passed over
   */
  void through(Node node, @Nullable Node seen) {
    boolean isDeep = steps.get(0).axis() == Axis.DEEP;
    int first = isDeep ? 1 : 0;
    if (!(node instanceof Element element)) {
      if (steps.get(first).fits(node)) {
        from(node, null, first + 1);
      }
      return;
    }
    if (steps.get(first).axis() == Axis.CHILD) {
      offer(element, seen, first);
    }
    if (isDeep) {
      offer(element, seen, 0);
    }
  }

  private boolean from(Node node, @Nullable Node seen, int at) {
    if (at == steps.size()) {
      return ends.test(node);
    }
    Step step = steps.get(at);
    if (step.axis() == Axis.SELF) {
      budget.spend(1);
      return step.fitsSelf(node) && from(node, seen, at + 1);
    } else if (!(node instanceof Element element)) {
      return false;
    } else if (step.axis() == Axis.ATTRIBUTE) {
      return attributes(element, seen, at);
    } else if (step.axis() == Axis.TEXT) {
      return texts(element, at);
    } else {
      return (step.axis() == Axis.DEEP && from(element, seen, at + 1))
          || (element.hasElements() && elements(element, seen, at));
    }
  }

  private boolean attributes(Element element, @Nullable Node seen, int at) {
    budget.spend(1 + element.attributeCount());
    for (int i = 0; i < element.attributeCount(); i++) {
      Attribute attribute = element.attribute(i);
      boolean isSeen =
          seen instanceof Element e && i < e.attributeCount() && e.attribute(i) == attribute;
      if (!isSeen && steps.get(at).matches(attribute.name()) && from(attribute, null, at + 1)) {
        return true;
      }
    }
    return false;
  }

  private boolean texts(Element element, int at) {
    budget.spend(1 + element.childCount());
    for (int i = 0; i < element.childCount(); i++) {
      if (element.child(i) instanceof Text && !Cursor.continuesText(element, i)) {
        if (from(Cursor.wholeText(element, i), null, at + 1)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean elements(Element element, @Nullable Node seen, int at) {
    Element earlier = seen instanceof Element e && e.hasElements() ? e : null;
    Overlap same = earlier == null ? Overlap.NONE : Overlap.of(earlier, element);
    int end = element.childCount() - same.back();
    budget.spend(1 + end - same.front());
    for (int i = same.front(); i < end; i++) {
      Node before = earlier != null && i < earlier.childCount() ? earlier.child(i) : null;
      if (element.child(i) instanceof Element child && offer(child, before, at)) {
        return true;
      }
    }
    return false;
  }

  /** Takes a child or deep step to a child. */
  private boolean offer(Element child, @Nullable Node seen, int at) {
    Step step = steps.get(at);
    if (child == seen || !step.matches(child.name())) {
      return false;
    }
    boolean isAlike = seen instanceof Element e && e.name().equals(child.name());
    return from(child, isAlike ? seen : null, step.axis() == Axis.DEEP ? at : at + 1);
  }
}
