package dev.defsmith.core.history;

import dev.defsmith.core.read.Replacements.Replacement;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The operations that touched one def, from its birth to its last version or its removal. */
public final class Timeline {
  private record Step(Element operation, Element before) {}

  private final @Nullable Element addedBy;
  private final List<Step> steps = new ArrayList<>();

  /** The last version, or the last that there was of a def that is removed. */
  Element def;

  boolean isRemoved;

  /** The defs that an operation replaced as a whole on the way. */
  final List<Replacement> replacements = new ArrayList<>(0);

  Timeline(Element def, @Nullable Element addedBy) {
    this.def = def;
    this.addedBy = addedBy;
  }

  /** An operation that has several matches in the def is one step. */
  void edit(Element operation, Element before) {
    if (steps.isEmpty() || steps.get(steps.size() - 1).operation() != operation) {
      steps.add(new Step(operation, before));
    }
  }

  public Element def() {
    return def;
  }

  public boolean isRemoved() {
    return isRemoved;
  }

  /** The mod that first wrote the def. */
  public String author() {
    return first().mod();
  }

  /** The ids of the mods whose operations edited it. */
  public Set<String> editors() {
    Set<String> mods = new HashSet<>();
    steps.forEach(step -> mods.add(step.operation().mod()));
    return mods;
  }

  public List<Replacement> replacements() {
    return Collections.unmodifiableList(replacements);
  }

  /** Replays the steps. */
  public Trace trace() {
    Trace trace = Trace.of(first(), addedBy, def);
    for (int i = 0; i < steps.size(); i++) {
      Element operation = steps.get(i).operation();
      if (i + 1 < steps.size()) {
        trace.become(steps.get(i + 1).before(), operation);
      } else if (isRemoved) {
        trace.remove(operation);
      } else {
        trace.become(def, operation);
      }
    }
    return trace;
  }

  private Element first() {
    return steps.isEmpty() ? def : steps.get(0).before();
  }
}
