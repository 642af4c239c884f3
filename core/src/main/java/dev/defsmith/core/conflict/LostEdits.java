package dev.defsmith.core.conflict;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.defsmith.core.conflict.Conflict.Action;
import dev.defsmith.core.conflict.Conflict.Claim;
import dev.defsmith.core.conflict.Conflict.Loser;
import dev.defsmith.core.history.Overlay;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.history.Timeline;
import dev.defsmith.core.history.Trace;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.read.Requirements;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds, in one def, the edits that another mod's edit has made void. What the def's own author
 * wrote is there to be patched, so losing that is no conflict.
 */
final class LostEdits {
  private final Timeline timeline;
  private final Overlay overlay;
  private final Meanings meanings;
  private final Referee referee;

  private final List<Conflict> found = new ArrayList<>();

  LostEdits(Timeline timeline, Overlay overlay, Meanings meanings, Referee referee) {
    this.timeline = timeline;
    this.overlay = overlay;
    this.meanings = meanings;
    this.referee = referee;
  }

  List<Conflict> find() {
    visit(List.of(timeline.trace()), "");
    return found;
  }

  private void visit(List<Trace> group, String path) {
    Trace top = Overlay.top(group);
    Write removal = overlay.removal(top);
    if (removal != null) {
      report(path, removal, editsInside(group));
      return;
    }
    // A removed namesake lies below, wherever it stood.
    List<Trace> layers = new ArrayList<>(group);
    layers.remove(top);
    if (!layers.isEmpty() && hidesOthers(top)) {
      layers.removeIf(other -> Trees.haveSameContent(other.node(), top.node()));
      report(path, top.lastWrite(), editsInside(layers));
      layers.clear();
    }
    layers.add(top);
    checkValue(layers, path);

    List<List<Trace>> groups = overlay.groups(layers);
    List<String> steps = Parts.steps(Lists.transform(groups, parts -> Overlay.top(parts).node()));
    for (int i = 0; i < groups.size(); i++) {
      List<Trace> parts = groups.get(i);
      boolean isSettled = parts.size() == 1 && parts.get(0).isUntouched();
      if (!isSettled && !steps.get(i).startsWith("@" + Requirements.ALL)) {
        visit(parts, Parts.below(path, steps.get(i)));
      }
    }
  }

  /** RimWorld does not merge a field that stands twice. */
  private boolean hidesOthers(Trace top) {
    return top.node() instanceof Element element
        && element.hasElements()
        && (overlay.context().isRimWorld() || "false".equalsIgnoreCase(element.value("Inherit")));
  }

  /** The last plain write wins, as arithmetic after it builds on it. */
  private void checkValue(List<Trace> layers, String path) {
    List<Write> writes = new ArrayList<>();
    layers.forEach(layer -> writes.addAll(layer.writes()));
    int last = writes.size() - 1;
    while (last > 0 && writes.get(last).kind() == Write.Kind.CALCULATE) {
      last--;
    }
    Write winner = writes.get(last);
    Map<String, Claim> lost = new LinkedHashMap<>();
    for (Write write : writes.subList(0, last)) {
      lost.remove(write.mod());
      if (!meanings.agree(write, winner)) {
        lost.put(write.mod(), claim(write));
      }
    }
    report(path, winner, lost);
  }

  /** For each mod, its last edit in or below some nodes that are discarded whole. */
  private Map<String, Claim> editsInside(List<Trace> traces) {
    Map<String, Claim> edits = new LinkedHashMap<>();
    for (Trace trace : traces) {
      if (!trace.isUntouched()) {
        editsInside(trace.parts())
            .forEach((mod, edit) -> edits.put(mod, new Claim(Action.EDITS, "", edit.origin())));
      }
      // A mod that removes a node does not mind that another does so too.
      boolean isRemovingItem = !trace.isRemoved() && overlay.removal(trace) != null;
      for (Write write : trace.writes()) {
        if (write.kind() == Write.Kind.REMOVE || isRemovingItem) {
          edits.remove(write.mod());
        } else if (!write.mod().equals(timeline.author())) {
          edits.put(write.mod(), claim(write));
        }
      }
    }
    return edits;
  }

  private void report(String path, Write winning, Map<String, Claim> lost) {
    lost.remove(timeline.author());
    lost.remove(winning.mod());
    if (!lost.isEmpty()) {
      Claim winner = claim(winning);
      List<Loser> losers =
          ImmutableList.copyOf(lost.values()).reverse().stream()
              .map(loser -> referee.overrule(loser, winner))
              .toList();
      Conflict.Kind kind = path.isEmpty() ? Conflict.Kind.DEF : Conflict.Kind.VALUE;
      found.add(new Conflict(kind, Conflicts.subject(timeline.def()), path, winner, losers));
    }
  }

  private static Claim claim(Write write) {
    Action action =
        switch (write.kind()) {
          case SET -> Action.SETS;
          case CALCULATE -> Action.CALCULATES;
          case REMOVE -> Action.REMOVES;
        };
    return new Claim(action, write.value(), write.origin());
  }
}
