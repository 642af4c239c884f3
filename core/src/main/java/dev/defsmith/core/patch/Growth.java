package dev.defsmith.core.patch;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.LongList;
import dev.defsmith.core.xml.XmlReader;
import dev.defsmith.core.xpath.Cursor;
import dev.defsmith.core.xpath.Document;
import java.util.List;

/** Refuses operations once patches have done far more than any real mod list does. */
final class Growth {
  /**
   * What operations take.
   *
   * @param copies each edit keeps the version before it, at one cell for each sibling on its way
   * @param steps the work of paths, which is counted for each mod apart
   */
  record Cost(long edits, long nodes, long copies, long steps) {
    static final Cost NONE = new Cost(0, 0, 0, 0);

    Cost plus(Cost more) {
      return new Cost(
          edits + more.edits, nodes + more.nodes, copies + more.copies, steps + more.steps);
    }

    Cost minus(Cost less) {
      return new Cost(
          edits - less.edits, nodes - less.nodes, copies - less.copies, steps - less.steps);
    }
  }

  private static final Cost LIMIT = new Cost(2_000_000, 20_000_000, 200_000_000, 500_000_000);

  /** A def that is written again is also indexed again. */
  private static final int COPIES_PER_DEF = 8;

  private Cost spent = Cost.NONE;
  private String mod = "";
  private boolean hasRefused;

  /** Starts a file of operations. */
  void enter(String fileMod) {
    if (!fileMod.equals(mod)) {
      mod = fileMod;
      hasRefused = false;
      spent = new Cost(spent.edits, spent.nodes, spent.copies, 0);
    }
  }

  /** Whether no earlier operation of the present mod has passed a limit. */
  boolean admitsMore() {
    return !hasRefused;
  }

  Cost spent() {
    return spent;
  }

  boolean allows(Cost cost) {
    return excess(spent.plus(cost)).isEmpty();
  }

  void add(Cost cost) {
    spent = spent.plus(cost);
  }

  void chargeSteps(Element operation, long steps) {
    charge(operation, new Cost(0, 0, 0, steps));
  }

  void chargeEdit(Element operation, Operation.Edit edit, List<Cursor> targets, Document document) {
    Element value = edit.value();
    long copies = 0;
    int height = value.height();
    long edits = Math.max(targets.size(), value.childCount());
    Cursor previous = null;
    for (Cursor target : targets) {
      if (target.depthInDef() + height > XmlReader.MAX_DEPTH) {
        throw refusal(operation, "would nest elements more than " + XmlReader.MAX_DEPTH + " deep");
      }
      Cursor way = target;
      for (; way != null && (previous == null || way != previous.parent()); way = way.parent()) {
        if (way.node() instanceof Element element) {
          if (element.attributeCount() > XmlReader.MAX_ATTRIBUTES) {
            throw refusal(
                operation,
                "edits an element of more than " + XmlReader.MAX_ATTRIBUTES + " attributes");
          }
          copies += LongList.cellsCopied(element.childCount(), edits) + element.attributeCount();
        }
      }
      if (previous == null && (edit.prepend() || !target.isRoot())) {
        copies += (long) COPIES_PER_DEF * document.defsBeside(target);
      }
      previous = target;
    }
    charge(operation, new Cost(targets.size(), (long) value.size() * targets.size(), copies, 0));
  }

  private void charge(Element operation, Cost cost) {
    if (!allows(cost)) {
      throw refusal(operation, excess(spent.plus(cost)));
    }
    add(cost);
  }

  private static String excess(Cost total) {
    if (total.nodes > LIMIT.nodes) {
      return "takes the nodes that patches add past " + LIMIT.nodes;
    } else if (total.edits > LIMIT.edits) {
      return "takes the matches that patches edit past " + LIMIT.edits;
    } else if (total.copies > LIMIT.copies) {
      return "is one of too many edits to very long lists";
    }
    return total.steps > LIMIT.steps
        ? "takes the nodes that this mod's paths visit past " + LIMIT.steps
        : "";
  }

  private Abort refusal(Element operation, String what) {
    return last(
        new Abort(
            PatchFault.PATCH_TOO_LARGE
                .error(operation.origin(), "this operation " + what)
                .withHelp(
                    "narrow its path, as with [@Id=\"...\"], or add many items in one operation")));
  }

  /** Makes a refusal its mod's last, since each further one could take as long. */
  Abort last(Abort refusal) {
    hasRefused = true;
    return new Abort(refusal.diagnostic.withNote("the later operations of this mod are not run"));
  }
}
