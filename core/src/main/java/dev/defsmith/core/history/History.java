package dev.defsmith.core.history;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.patch.Change;
import dev.defsmith.core.patch.DefName;
import dev.defsmith.core.patch.Patching;
import dev.defsmith.core.read.Replacements.Replacement;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The story of every def of one load. Once made, it can be asked from any thread. */
public final class History {
  private final Inheritance inheritance;
  private final Overlay overlay;
  private final List<Replacement> replacements;
  private final List<Timeline> timelines = new ArrayList<>();

  /** By the origin of the def's start tag, which every edit short of a replacement keeps. */
  private final Map<Origin, Timeline> patched = new HashMap<>();

  private final Map<Origin, Element> replaced = new HashMap<>();
  private final Map<Element, Trace> parents = new ConcurrentHashMap<>();

  public History(Patching patching, Inheritance inheritance, XmlContext context) {
    this.inheritance = inheritance;
    this.replacements =
        ImmutableList.copyOf(Iterables.concat(patching.replaced(), inheritance.replaced()));
    this.overlay = new Overlay(context);
    replacements.forEach(made -> replaced.put(made.by().origin(), made.replaced()));
    patching.changes().forEach(this::follow);
    for (Element def : inheritance.written()) {
      Timeline timeline = patched.get(def.origin());
      if (timeline != null) {
        timeline.def = def;
      }
    }
  }

  private void follow(Change change) {
    Element def = change.target().def();
    if (def == null) {
      if (change.target().isRoot() && change.result().get(0) instanceof Element root) {
        // One child, of no mod, stands for the defs that were there.
        root.elements().stream()
            .filter(added -> !added.mod().isEmpty())
            .forEach(added -> start(added, change.operation()));
      }
      return;
    }
    Timeline known = patched.get(def.origin());
    Timeline timeline = known != null ? known : start(def, null);
    timeline.edit(change.operation(), def);
    if (!change.target().isDef()) {
      return;
    }
    List<Element> result = Lists.newArrayList(Iterables.filter(change.result(), Element.class));
    Element next = successor(def, result);
    patched.remove(def.origin());
    timeline.isRemoved = next == null;
    timeline.def = next == null ? def : next;
    if (next != null) {
      patched.put(next.origin(), timeline);
      result.remove(next);
      if (!next.origin().equals(def.origin()) && next.name().equals(def.name())) {
        timeline.replacements.add(new Replacement(DefName.of(def), def, next));
      }
    }
    result.forEach(added -> start(added, change.operation()));
  }

  private Timeline start(Element def, @Nullable Element addedBy) {
    Timeline timeline = new Timeline(def, addedBy);
    timelines.add(timeline);
    patched.put(def.origin(), timeline);
    return timeline;
  }

  /** Among what an operation put in a def's place, the def that goes on as that one. */
  private static @Nullable Element successor(Element def, List<Element> result) {
    String name = DefName.of(def);
    return Iterables.tryFind(result, next -> next.origin().equals(def.origin()))
        .or(Iterables.tryFind(result, next -> DefName.of(next).equals(name)))
        .or(Iterables.tryFind(result, next -> result.size() == 1))
        .orNull();
  }

  /** One for each def that an operation added, edited or removed, in the order of first touch. */
  public List<Timeline> timelines() {
    return Collections.unmodifiableList(timelines);
  }

  /** The defs that took another's place by having its id. */
  public List<Replacement> replacements() {
    return replacements;
  }

  public Overlay overlay() {
    return overlay;
  }

  /** A def's parents as they are after patches, nearest first. */
  public List<Element> parents(ResolvedDef def) {
    return inheritance.chain(def.element()).stream().skip(1).toList();
  }

  /** The defs whose place this one took as a whole, latest first. */
  public List<Element> predecessors(ResolvedDef def) {
    Set<Element> earlier = new LinkedHashSet<>();
    Element at = replaced.get(def.element().origin());
    while (at != null && earlier.add(at)) {
      at = replaced.get(at.origin());
    }
    return List.copyOf(earlier);
  }

  /** A resolved def as a tree of values that know their writers. */
  public Field fields(ResolvedDef def) {
    List<Element> chain = inheritance.chain(def.element());
    List<Trace> layers = new ArrayList<>();
    for (Element predecessor : Lists.reverse(predecessors(def))) {
      layers.add(Trace.of(predecessor, null, predecessor));
    }
    for (int i = chain.size() - 1; i > 0; i--) {
      layers.add(parents.computeIfAbsent(chain.get(i), this::trace));
    }
    layers.add(trace(chain.get(0)));
    return new Field(def.element(), layers, overlay);
  }

  private Trace trace(Element written) {
    Timeline timeline = patched.get(written.origin());
    return timeline == null ? Trace.of(written, null, written) : timeline.trace();
  }
}
