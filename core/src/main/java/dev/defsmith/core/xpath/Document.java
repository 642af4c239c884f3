package dev.defsmith.core.xpath;

import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The defs of all mods under one {@code <Defs>}. An edit makes a new version of the defs that it
 * touches and keeps the old one, so edits can be undone and traced. For one thread at a time.
 */
public final class Document {
  /** Stands for all defs while an edit works on the root. */
  static final Element ALL_DEFS = Element.of(new Source("", ""), 0, "Defs");

  /** Says what takes the place of a selected node. */
  public interface Edit {
    /**
     * @param node the target's node, with the edits to its descendants already made
     */
    List<? extends Node> apply(Cursor target, Node node);
  }

  final Cursor top = new Cursor(null, ALL_DEFS, -1, 0);
  final Cursor root = top.child(ALL_DEFS, 0);

  final Slots slots = new Slots();

  /** The operation that is being recorded. */
  @Nullable Recording recording;

  private final UnaryOperator<Element> admit;
  private List<Cursor> defCursors = List.of();
  private boolean defCursorsAreCurrent;

  /**
   * @param admit adjusts each def that an edit writes
   */
  public Document(List<Element> defs, UnaryOperator<Element> admit) {
    this.admit = admit;
    slots.start(defs);
  }

  /** The defs as they are now, in document order. */
  public List<Element> defs() {
    List<Element> defs = new ArrayList<>(slots.inOrder.size());
    for (Slot slot : slots.inOrder) {
      for (int i = 0; i < slot.now.size(); i++) {
        if (slot.now.node(i) instanceof Element def) {
          defs.add(def);
        }
      }
    }
    return defs;
  }

  /**
   * Replaces each target by what the edit gives for it. At the root, an edit can only add defs.
   *
   * @param targets the latest selection from this document
   * @param cause the operation, for tracing
   */
  public void edit(List<Cursor> targets, Edit edit, Node cause) {
    int start = 0;
    while (start < targets.size() && targets.get(start).isRoot()) {
      start++;
    }
    List<Cursor> roots = targets.subList(0, start);
    while (start < targets.size()) {
      int slot = targets.get(start).slot;
      int end = start + 1;
      while (end < targets.size() && targets.get(end).slot == slot) {
        end++;
      }
      List<Node> nodes = slots.inOrder.get(slot).now.nodes();
      Rewrite.siblings(nodes, targets.subList(start, end), Cursor.DEF, edit);
      write(slots.inOrder.get(slot), nodes, cause);
      start = end;
    }
    for (Cursor target : roots) {
      addDefs(edit.apply(target, holding(List.of(ALL_DEFS))), cause);
    }
  }

  private void addDefs(List<? extends Node> editedRoot, Node cause) {
    List<Node> children = ((Element) editedRoot.get(0)).children();
    int existing = children.indexOf(ALL_DEFS);
    if (existing > 0) {
      usedWhole();
      List<Node> front = new ArrayList<>(children.subList(0, existing));
      front.addAll(slots.inOrder.get(0).now.nodes());
      write(slots.inOrder.get(0), front, cause);
    }
    for (Node def : children.subList(existing + 1, children.size())) {
      write(slots.append(List.of()), new ArrayList<>(List.of(def)), cause);
    }
  }

  /**
   * How many defs an edit writes again with a target's, as those put beside a def share its slot.
   * At the root, they are the defs that were put in front.
   */
  public int defsBeside(Cursor target) {
    return slots.inOrder.get(Math.max(0, target.slot)).now.size();
  }

  /** A point in time to go back to. */
  public int mark() {
    return slots.written.size();
  }

  public void undoTo(int mark) {
    slots.undoTo(mark);
    changed();
  }

  private void write(Slot slot, List<Node> nodes, Node cause) {
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i) instanceof Element def) {
        nodes.set(i, admit.apply(def));
      }
    }
    slots.write(slot, nodes, cause, recording == null ? null : recording.known(slot.now, nodes));
    changed();
  }

  void changed() {
    defCursorsAreCurrent = false;
  }

  /** The present operation now depends on the document as a whole. */
  void usedWhole() {
    if (recording != null) {
      recording.spoil();
    }
  }

  /** The children of a node as XPath sees them. */
  List<Cursor> children(Cursor cursor) {
    if (cursor == top) {
      return List.of(root);
    } else if (cursor == root) {
      usedWhole();
      if (!defCursorsAreCurrent) {
        defCursors = cursors(Lists.transform(slots.inOrder, slot -> slot.now));
        defCursorsAreCurrent = true;
      }
      return defCursors;
    } else if (!(cursor.node() instanceof Element element)) {
      return List.of();
    } else {
      List<Cursor> children = new ArrayList<>(element.childCount());
      for (int i = 0; i < element.childCount(); i++) {
        if (!Cursor.continuesText(element, i)) {
          children.add(cursor.child(element.child(i), i));
        }
      }
      return children;
    }
  }

  List<Cursor> cursors(List<Version> versions) {
    List<Cursor> cursors = new ArrayList<>(versions.size());
    for (int i = 0; i < versions.size(); i++) {
      Version version = versions.get(i);
      for (int place = 0; place < version.size(); place++) {
        cursors.add(new Cursor(root, version.node(place), version.slot.position, place));
      }
    }
    return cursors;
  }

  /** Any node as XPath reads it. Above the defs, it is made for the occasion. */
  Node whole(Cursor cursor) {
    if (!cursor.isRoot()) {
      return cursor.whole();
    }
    Element all = holding(Lists.transform(children(root), Cursor::node));
    return cursor == root ? all : Text.at(all, all.text());
  }

  /** A stand-in for the parent of some nodes. */
  static Element holding(List<? extends Node> nodes) {
    return ALL_DEFS.withChildren(nodes);
  }
}
