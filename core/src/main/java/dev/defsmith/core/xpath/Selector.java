package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates paths on one document as it changes. For one thread at a time. */
public final class Selector {
  private static final int WEAR_ALLOWED = 10_000;
  private static final int ALL = Integer.MAX_VALUE;

  final Document document;
  final Walk walk;
  final Budget budget = new Budget();
  private final References references;
  private final Indexes indexes;
  private @Nullable Saxon saxon;

  public Selector(Document document, References references) {
    this.document = document;
    this.references = references;
    this.walk = new Walk(document, budget, this::saxon, references);
    this.indexes = new Indexes(document);
  }

  /**
   * The matching nodes in document order.
   *
   * @throws XPathException if a function is misused or the work passes its limit
   */
  public List<Cursor> select(XPath path) {
    start(path);
    return path.plan == null ? select(path.expr) : fromTop(path.plan);
  }

  /** Whether {@link #select} would find anything, which a few defs often show. */
  public boolean matches(XPath path) {
    start(path);
    return path.plan == null ? !select(path.expr).isEmpty() : matches(path.plan);
  }

  private void start(XPath path) {
    budget.reset();
    for (int i = 0; i < path.forSaxon.size(); i++) {
      saxon().check(path.forSaxon.get(i)); // a fault must not hide until some node reaches it
    }
  }

  /** Takes the document back to before any edit, with these defs. The indexes stay. */
  public void restart(List<Element> defs) {
    indexes.across(() -> document.slots.start(defs));
    takeSteps();
    document.changed();
  }

  /** Whether the indexes hold so much that is gone that a new document would be better. */
  public boolean isWorn() {
    return document.slots.byId.size() > 2 * document.slots.inOrder.size() + WEAR_ALLOWED;
  }

  /** The work since the last call, in visited nodes. Keeping indexes counts too. */
  public long takeSteps() {
    return budget.takeSpent() + indexes.budget.takeSpent();
  }

  /** Whether the last path failed because its work passed the limit. */
  public boolean isExhausted() {
    return budget.isExhausted();
  }

  /** Why a path selects nothing at this moment. */
  public Miss explain(XPath path) {
    budget.reset();
    return new Miss(this, DeadEnd.of(path, this));
  }

  /** Only the {@link Miss#step}, which takes less work. */
  public String emptyStep(XPath path) {
    budget.reset();
    DeadEnd end = DeadEnd.of(path, this);
    return end.quote(end.failed());
  }

  /** The defs that have an attribute of that value. */
  public List<Element> defsWith(String attribute, String value) {
    List<Step> steps = List.of(Step.ANY_CHILD, Step.of(Step.Axis.ATTRIBUTE, attribute));
    Key key = new Key.Exact(new Probe(Probe.Takes.TEXTS, steps), value);
    Plan plan = new Plan(List.of(), List.of(List.of(key)), true, true);
    List<Element> defs = new ArrayList<>();
    for (Cursor def : document.cursors(candidates(plan))) {
      if (def.node() instanceof Element element && value.equals(element.value(attribute))) {
        defs.add(element);
      }
    }
    return defs;
  }

  private List<Cursor> select(Expr expr) {
    if (expr instanceof Expr.Path path) {
      return select(path, path.steps());
    }
    List<Cursor> all = new ArrayList<>();
    for (Expr branch : ((Expr.Union) expr).operands()) {
      all.addAll(select(branch));
    }
    return Walk.inOrder(all);
  }

  /** Follows the given steps from where the path starts. */
  List<Cursor> select(Expr.Path path, List<Step> steps) {
    Expr.Group group = path.start();
    if (group != null) {
      List<Cursor> start = new ArrayList<>(select(group.inner()));
      walk.filter(start, 0, group.filters());
      return walk.follow(start, steps, null);
    }
    return fromTop(Plan.of(steps));
  }

  boolean matches(Expr.Path path, List<Step> steps) {
    return path.start() == null ? matches(Plan.of(steps)) : !select(path, steps).isEmpty();
  }

  private boolean matches(Plan plan) {
    if (plan.isLocal()) {
      Indexes.Found found = indexes.find(plan, budget);
      return (found.size() > Indexes.FEW && !within(plan.steps(), found, Indexes.FEW).isEmpty())
          || !within(plan.steps(), found, ALL).isEmpty();
    }
    return !fromTop(plan).isEmpty();
  }

  private List<Cursor> fromTop(Plan plan) {
    return plan.options().isEmpty()
        ? walk.follow(List.of(document.top), plan.steps(), null)
        : within(plan.steps(), indexes.find(plan, budget), ALL);
  }

  private List<Cursor> within(List<Step> steps, Indexes.Found found, int most) {
    return walk.follow(
        List.of(document.top), steps, document.cursors(indexes.versions(found, most)));
  }

  /** The slots in which a path can match, or once could. */
  List<Version> candidates(Plan plan) {
    return indexes.versions(indexes.find(plan, budget), ALL);
  }

  private Saxon saxon() {
    if (saxon == null) {
      saxon = new Saxon(document, budget, references);
    }
    return saxon;
  }
}
