package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xpath.Step.Axis;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What can be found out about a path that selected nothing, to say why. */
public final class Miss {
  /** How many edits of one def are searched for the one that matters. */
  private static final int LOOK_BACK = 200;

  private static final int ALWAYS_KEPT = 16;

  /**
   * What the step asked for, and what it could have had.
   *
   * @param subject what the values are values of, such as {@code @Id}; empty if they are names
   */
  public record Alternatives(String subject, String wanted, Set<String> present) {}

  private final Selector selector;
  private final DeadEnd end;
  private final List<Step> steps;
  private List<Cursor> reached;
  private boolean isCut;
  private final @Nullable Node removedBy;

  Miss(Selector selector, DeadEnd end) {
    this.selector = selector;
    this.end = end;
    this.steps = end.steps();
    this.reached = selector.select(end.path(), end.passed());
    this.removedBy = lastChange(false);
  }

  /** The text of the first step that matched nothing. */
  public String step() {
    return end.quote(end.failed());
  }

  /** What the steps before it matched. */
  public List<Cursor> reached() {
    return reached;
  }

  /**
   * Lets go of all but the first few nodes that were reached, if they are more than there is room
   * for.
   *
   * @return the room that it takes
   */
  public int keepAtMost(int room) {
    if (reached.size() > Math.max(room, ALWAYS_KEPT)) {
      reached = List.copyOf(reached.subList(0, ALWAYS_KEPT));
      isCut = true;
    }
    return reached.size() > ALWAYS_KEPT ? reached.size() : 0;
  }

  /** Whether the step was to pick a def. */
  public boolean isAtDef() {
    return reached.size() == 1 && reached.get(0) == selector.document.root;
  }

  /** Whether some def that is not there could have matched, as the path names none that is. */
  public boolean isOpenToOtherDefs() {
    return isAtDef()
        || (startsAtRoot()
            && steps.size() > 1
            && (steps.get(1).filters().isEmpty() || steps.get(0).axis() == Axis.DEEP))
        || (!isAtRoot() && !startsAtRoot());
  }

  /** Whether the step was to pick the root, {@code <Defs>}. */
  public boolean isAtRoot() {
    return steps.size() == 1 && reached.get(0) == selector.document.top;
  }

  /** The earlier operation after which the step no longer matched. */
  public Optional<Node> removedBy() {
    return Optional.ofNullable(removedBy);
  }

  /** The operation that has made the step match since. */
  public Optional<Node> addedBy() {
    return Optional.ofNullable(lastChange(true));
  }

  /** Whether the steps below the def would get past the failed one in another def. */
  public boolean wouldMatchIn(Element def) {
    if (!startsAtRoot() || steps.size() < 3 || steps.get(1).axis() != Axis.CHILD) {
      return false;
    }
    selector.budget.reset();
    Cursor start = new Cursor(selector.document.root, def, 0, 0);
    return !selector.walk.follow(List.of(start), steps.subList(2, steps.size()), null).isEmpty();
  }

  /** The first node that the path would reach now, were the failed step written otherwise. */
  public Optional<Node> matchWith(String step, Dialect dialect) {
    if (end.path().start() != null) {
      return Optional.empty();
    }
    String before = end.text().substring(steps.get(0).start(), end.failed().start());
    try {
      return selector.select(XPath.parse(before + step, dialect)).stream()
          .findFirst()
          .map(Cursor::node);
    } catch (XPathException noPath) {
      return Optional.empty();
    }
  }

  /** Empty if the step is too unusual to tell. The cost is linear in what was reached. */
  public Optional<Alternatives> alternatives() {
    selector.budget.reset();
    Step step = end.failed();
    if (isCut || (step.axis() != Axis.CHILD && step.axis() != Axis.ATTRIBUTE)) {
      return Optional.empty();
    }
    List<Cursor> passed = follow(step.withFilters(0));
    if (passed.isEmpty()) {
      Set<String> names = new LinkedHashSet<>();
      for (Cursor cursor : follow(Step.of(step.axis(), null))) {
        names.add(
            cursor.node() instanceof Element e ? e.name() : ((Attribute) cursor.node()).name());
      }
      return Optional.of(new Alternatives("", step.name() == null ? "*" : step.name(), names));
    }
    for (int f = 0; f < step.filters().size(); f++) {
      List<Cursor> next = follow(step.withFilters(f + 1));
      List<Key> keys = Key.of(step.filters().get(f).test(), List.of());
      if (next.isEmpty() && Key.areExact(keys)) {
        Key.Exact key = (Key.Exact) keys.get(0);
        List<Step> way = key.probe().steps().stream().map(each -> each.withFilters(0)).toList();
        Set<String> values = new LinkedHashSet<>();
        for (Cursor value : selector.walk.follow(passed, way, null)) {
          if (!(value.node() instanceof Element element && element.hasElements())) {
            values.add(value.whole().text());
          }
        }
        Step subject = way.get(way.size() - 1);
        return values.contains(key.value())
            ? Optional.empty()
            : Optional.of(new Alternatives(end.quote(subject), key.value(), values));
      }
      passed = next;
    }
    return Optional.empty();
  }

  private List<Cursor> follow(Step step) {
    List<Step> way = end.isDeep() ? List.of(steps.get(steps.size() - 2), step) : List.of(step);
    return selector.walk.follow(reached, way, null);
  }

  /** The latest edit after which the steps did, or did not, match where before they had not. */
  private @Nullable Node lastChange(boolean matchesAfter) {
    if (!startsAtRoot() || steps.stream().anyMatch(Step::canLeave)) {
      return null;
    }
    selector.budget.reset();
    for (Version present : selector.candidates(Plan.of(steps))) {
      Version version = present;
      if (version.previous == null || matchesIn(version) != matchesAfter) {
        continue;
      }
      for (int i = 0; i < LOOK_BACK && version.previous != null; i++) {
        if (matchesIn(version.previous) != matchesAfter) {
          return version.cause;
        }
        version = version.previous;
      }
    }
    return null;
  }

  private boolean matchesIn(Version version) {
    selector.budget.reset();
    Document document = selector.document;
    return !selector
        .walk
        .follow(List.of(document.top), steps, document.cursors(List.of(version)))
        .isEmpty();
  }

  private boolean startsAtRoot() {
    return end.path().start() == null && Plan.firstBelowRoot(steps) >= 0;
  }
}
