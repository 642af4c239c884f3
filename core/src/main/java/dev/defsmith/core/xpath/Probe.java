package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import dev.defsmith.core.xpath.Step.Axis;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What an index files a node under: something about the nodes at the end of some steps. */
final class Probe {
  enum Takes {
    TEXTS,
    NAMES,
    /** How many they are, which can be none. */
    COUNT
  }

  static final Probe OWN_NAME = new Probe(Takes.NAMES, List.of(Step.ANY_CHILD));
  static final Probe ALL_NAMES =
      new Probe(Takes.NAMES, List.of(Step.of(Axis.DEEP, null), Step.ANY_CHILD));

  private final Takes takes;
  private final List<Step> steps;
  private final int hash;

  /**
   * @param steps from the node's parent on. Their predicates do not count.
   */
  Probe(Takes takes, List<Step> steps) {
    this.takes = takes;
    this.steps = steps;
    int sum = takes.hashCode();
    for (int i = 0; i < steps.size(); i++) {
      sum = 31 * sum + steps.get(i).axis().hashCode() + Objects.hashCode(steps.get(i).name());
    }
    this.hash = sum;
  }

  List<Step> steps() {
    return steps;
  }

  boolean servesAllTypes() {
    return steps.get(0).name() == null;
  }

  /**
   * Gives the marks of a node.
   *
   * @param seen an earlier version of it, whose marks need not be given again
   */
  void mark(Node node, @Nullable Node seen, Budget budget, Consumer<? super String> marks) {
    if (takes == Takes.COUNT) {
      Tally tally = new Tally(false);
      new Descent(steps, budget, tally).through(node, null);
      marks.accept(Integer.toString(tally.count));
    } else {
      new Descent(steps, budget, new Marking(takes, budget, marks)).through(node, seen);
    }
  }

  private record Marking(Takes takes, Budget budget, Consumer<? super String> marks)
      implements Predicate<Node> {
    @Override
    public boolean test(Node node) {
      marks.accept(takes == Takes.NAMES ? ((Element) node).name() : budget.read(node.text()));
      return false;
    }
  }

  /** Stands for any node that has a mark, before a condition that asks only about that. */
  Focus focus(String mark, Budget budget) {
    int count = takes == Takes.COUNT ? Integer.parseInt(mark) : 1;
    budget.spend(count);
    return new Focus.Alike(Text.at(Document.ALL_DEFS, mark), count);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Probe probe)
        || takes != probe.takes
        || steps.size() != probe.steps.size()) {
      return false;
    }
    for (int i = 0; i < steps.size(); i++) {
      Step theirs = probe.steps.get(i);
      if (steps.get(i).axis() != theirs.axis()
          || !Objects.equals(steps.get(i).name(), theirs.name())) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
