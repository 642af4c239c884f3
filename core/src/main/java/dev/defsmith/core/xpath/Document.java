package dev.defsmith.core.xpath;

import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The defs of all mods under one {@code <Defs>}. An edit makes a new version of the defs that it
 * touches and keeps the old one, so edits can be undone and traced. For one thread at a time.
 */
public final class Document {
  /** Stands for all defs while an edit works on the root. */
  private static final Element ALL_DEFS = Element.of(new Source("", ""), 0, "Defs");

  /** Says what takes the place of a selected node. */
  public interface Edit {
    /**
     * @param node the target's node, with the edits to its descendants already made
     */
    List<? extends Node> apply(Cursor target, Node node);
  }

  final Cursor top = new Cursor(null, ALL_DEFS, -1, 0);
  final Cursor root = top.child(ALL_DEFS, 0);

  /** Every version in the order of writing, which the indexes follow. */
  final List<Version> log = new ArrayList<>();

  private final List<Version> slots = new ArrayList<>();
  private final UnaryOperator<Element> admit;
  private @Nullable List<Cursor> defCursors;
  private int shortestLog = Integer.MAX_VALUE;

  /**
   * @param admit adjusts each def that an edit writes
   */
  public Document(List<Element> defs, UnaryOperator<Element> admit) {
    this.admit = admit;
    write(0, List.of(), null); // for defs that are put in front
    for (Element def : defs) {
      write(slots.size(), List.of(def), null);
    }
  }

  /** The defs as they are now, in document order. */
  public List<Element> defs() {
    List<Element> defs = new ArrayList<>(slots.size());
    for (Version slot : slots) {
      for (Node node : slot.nodes()) {
        if (node instanceof Element def) {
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
      List<Node> nodes =
          Rewrite.siblings(slots.get(slot).nodes(), targets.subList(start, end), Cursor.DEF, edit);
      write(slot, nodes, cause);
      start = end;
    }
    for (Cursor target : roots) {
      addDefs(edit.apply(target, ALL_DEFS.withChildren(List.of(ALL_DEFS))), cause);
    }
  }

  private void addDefs(List<? extends Node> editedRoot, Node cause) {
    List<Node> children = ((Element) editedRoot.get(0)).children();
    int existing = children.indexOf(ALL_DEFS);
    if (existing > 0) {
      List<Node> front = new ArrayList<>(children.subList(0, existing));
      front.addAll(slots.get(0).nodes());
      write(0, front, cause);
    }
    for (Node def : children.subList(existing + 1, children.size())) {
      write(slots.size(), List.of(), null);
      write(slots.size() - 1, new ArrayList<>(List.of(def)), cause);
    }
  }

  /** A point in time to go back to. */
  public int mark() {
    return log.size();
  }

  public void undoTo(int mark) {
    while (log.size() > mark) {
      Version undone = log.remove(log.size() - 1);
      if (undone.previous() != null) {
        slots.set(undone.slot(), undone.previous());
      } else {
        slots.remove(undone.slot());
      }
      defCursors = null;
      shortestLog = Math.min(shortestLog, mark);
    }
  }

  /** The least length that the log has had since the last call, if it has been cut. */
  int takeShortestLog() {
    int shortest = shortestLog;
    shortestLog = Integer.MAX_VALUE;
    return shortest;
  }

  private void write(int slot, List<Node> nodes, @Nullable Node cause) {
    if (cause != null) {
      nodes.replaceAll(node -> node instanceof Element def ? admit.apply(def) : node);
    }
    boolean isNew = slot == slots.size();
    Version version = new Version(slot, nodes, isNew ? null : slots.get(slot), cause);
    if (isNew) {
      slots.add(version);
    } else {
      slots.set(slot, version);
    }
    log.add(version);
    defCursors = null;
  }

  List<Version> slots() {
    return slots;
  }

  /** The children of a node as XPath sees them. */
  List<Cursor> children(Cursor cursor) {
    if (cursor == top) {
      return List.of(root);
    } else if (cursor == root) {
      defCursors = Objects.requireNonNullElseGet(defCursors, () -> cursors(slots));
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
      versions.get(i).addCursors(root, cursors);
    }
    return cursors;
  }

  /** The string value of any node. */
  String text(Cursor cursor) {
    if (!cursor.isRoot()) {
      return cursor.text();
    }
    StringBuilder text = new StringBuilder();
    children(root).forEach(def -> text.append(def.text()));
    return text.toString();
  }
}
