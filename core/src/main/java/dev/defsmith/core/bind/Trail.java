package dev.defsmith.core.bind;

import dev.defsmith.core.link.Linkable;
import dev.defsmith.core.type.Answer;
import dev.defsmith.core.validate.Samples;
import dev.defsmith.core.xml.Node;
import dev.defsmith.schemas.Checked;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects what binding one def finds beside its object. For one thread, which reuses it. */
final class Trail {
  private static final int MAX_FAULTS = 10_000;

  final List<Fault> faults = new ArrayList<>();
  final List<Use> uses = new ArrayList<>();
  final List<AssetUse> assets = new ArrayList<>();
  final List<Site> hooks = new ArrayList<>();

  /** Of all defs so far. */
  final Samples samples = new Samples();

  /** How many values have failed, with or without a report. */
  int failures;

  void fail(BindFault code, Node node, String message, String help) {
    fail(new Fault(code.error(node.origin(), message).withHelp(help), node, null));
  }

  void fail(Answer.@Nullable Complaint complaint, Node node) {
    if (complaint == null) {
      failures++;
    } else {
      fail(Fault.of(complaint, node.origin(), node));
    }
  }

  void fail(Fault fault) {
    failures++;
    if (faults.size() < MAX_FAULTS) {
      faults.add(fault);
    } else if (!isFull()) {
      String message =
          "this def has more than " + MAX_FAULTS + " errors, so the rest of it is not checked";
      faults.add(
          new Fault(
              BindFault.TOO_MANY_ERRORS.error(fault.diagnostic().origin(), message), null, null));
    }
  }

  /** Whether the def has so many faults that no more are wanted. */
  boolean isFull() {
    return faults.size() > MAX_FAULTS;
  }

  /** Notes a finished object that wants to be checked or linked. */
  void made(Object object, Site site) {
    site.object = object;
    if (hasHook(object)) {
      hooks.add(site);
    }
  }

  static boolean hasHook(Object object) {
    return object instanceof Linkable || object instanceof Checked;
  }

  /** Hands over what was collected, and starts afresh. */
  void moveTo(Bound bound) {
    bound.isDamaged = failures > 0;
    samples.end(bound.xml.element(), bound.isDamaged);
    bound.faults = take(faults);
    bound.uses = take(uses);
    bound.assets = take(assets);
    bound.hooks = take(hooks);
    failures = 0;
  }

  private static <T> List<T> take(List<T> list) {
    List<T> taken = list.isEmpty() ? List.of() : List.copyOf(list);
    list.clear();
    return taken;
  }
}
