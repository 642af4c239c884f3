package dev.defsmith.core.xpath;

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
  /**
   * Whether the visit was ended.
   *
   * @param seen an earlier version of the node; what both share may be passed over
   */
  boolean from(Node node, @Nullable Node seen) {
    return from(node, seen, 0);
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
      return attributes(element, at);
    } else if (step.axis() == Axis.TEXT) {
      return texts(element, at);
    } else {
      return (step.axis() == Axis.DEEP && from(element, seen, at + 1))
          || (element.hasElements() && elements(element, seen, at));
    }
  }

  private boolean attributes(Element element, int at) {
    budget.spend(1 + element.attributeCount());
    for (int i = 0; i < element.attributeCount(); i++) {
      if (steps.get(at).matches(element.attribute(i).name())
          && from(element.attribute(i), null, at + 1)) {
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
    Step step = steps.get(at);
    int next = step.axis() == Axis.DEEP ? at : at + 1;
    Element earlier = seen instanceof Element e && e.hasElements() ? e : null;
    Overlap same = earlier == null ? Overlap.NONE : Overlap.of(earlier, element);
    int end = element.childCount() - same.back();
    budget.spend(1 + end - same.front());
    for (int i = same.front(); i < end; i++) {
      if (element.child(i) instanceof Element child && step.matches(child.name())) {
        Node before = earlier != null && i < earlier.childCount() ? earlier.child(i) : null;
        boolean isAlike = before instanceof Element e && e.name().equals(child.name());
        if (child != before && from(child, isAlike ? before : null, next)) {
          return true;
        }
      }
    }
    return false;
  }
}
