package dev.defsmith.core.patch;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.XmlReader;
import dev.defsmith.core.xpath.Cursor;
import java.util.List;

/** Refuses edits once patches have added or copied far more than any real mod list does. */
final class Growth {
  private static final long MAX_ADDED = 20_000_000;

  /** Each edit keeps the version before it, at the cost of one cell for each sibling on its way. */
  private static final long MAX_COPIED = 200_000_000;

  long added;
  long copied;

  void charge(Element operation, Element value, List<Cursor> targets) {
    long adds = (long) value.size() * targets.size();
    long copies = 0;
    int height = value.height();
    Cursor previous = null;
    for (Cursor target : targets) {
      if (target.depthInDef() + height > XmlReader.MAX_DEPTH) {
        throw refusal(operation, "would nest elements more than " + XmlReader.MAX_DEPTH + " deep");
      }
      Cursor way = target;
      for (; way != null && (previous == null || way != previous.parent()); way = way.parent()) {
        copies += way.node() instanceof Element element ? element.childCount() : 0;
      }
      previous = target;
    }
    if (added + adds > MAX_ADDED) {
      throw refusal(operation, "takes the nodes that patches add past " + MAX_ADDED);
    } else if (copied + copies > MAX_COPIED) {
      throw refusal(operation, "is one of too many edits to very long lists");
    }
    add(adds, copies);
  }

  boolean allows(long adds, long copies) {
    return added + adds <= MAX_ADDED && copied + copies <= MAX_COPIED;
  }

  void add(long adds, long copies) {
    added += adds;
    copied += copies;
  }

  private static Abort refusal(Element operation, String what) {
    return new Abort(
        PatchFault.PATCH_TOO_LARGE
            .error(operation.origin(), "this operation " + what)
            .withHelp("narrow its path, or add many items in one operation"));
  }
}
