package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates paths on one document as it changes. For one thread at a time. */
public final class Selector {
  private static final int WEAR_ALLOWED = 10_000;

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
    budget.reset();
    for (String piece : path.forSaxon) {
      saxon().check(piece); // a fault must not hide until some node reaches it
    }
    if (path.keys != null && path.expr instanceof Expr.Path plain) {
      return fromTop(plain.steps(), path.keys);
    }
    return select(path.expr);
  }

  /**
   * Notes all selections and edits from now until {@link #stopRecording}.
   *
   * @param earlier that of the same operation before the last restart
   */
  public Recording startRecording(@Nullable Recording earlier) {
    Recording recording = new Recording(document.slots, earlier);
    document.recording = recording;
    return recording;
  }

  public void stopRecording(Recording recording) {
    recording.finish();
    document.recording = null;
  }

  /** Repeats the edits of a recording from before the last restart, if they must be the same. */
  public boolean replay(Recording recording) {
    document.changed();
    return recording.replay();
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
    return new Miss(this, path);
  }

  /** The defs that have an attribute of that value. */
  public List<Element> defsWith(String attribute, String value) {
    Step test = new Step(Step.Axis.ATTRIBUTE, attribute, List.of(), 0, 0);
    List<Element> defs = new ArrayList<>();
    for (Cursor def :
        document.cursors(lookUp(List.of(new Key(List.of(Key.ANY_DEF, test), value))))) {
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
    for (Expr branch : ((Expr.Union) expr).branches()) {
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
    return fromTop(steps, steps.isEmpty() ? null : Key.of(steps));
  }

  private List<Cursor> fromTop(List<Step> steps, @Nullable List<Key> keys) {
    List<Cursor> scope = keys == null ? null : document.cursors(lookUp(keys));
    return walk.follow(List.of(document.top), steps, scope);
  }

  /** The slots in which the steps can match, or once could. */
  List<Version> candidates(List<Step> steps) {
    List<Key> keys = Key.of(steps);
    if (keys == null) {
      document.usedWhole();
      return document.slots.present();
    }
    return lookUp(keys);
  }

  private List<Version> lookUp(List<Key> keys) {
    return indexes.candidates(keys, document.recording, budget);
  }

  Saxon saxon() {
    document.usedWhole(); // it can go anywhere from the nodes that it is given
    if (saxon == null) {
      saxon = new Saxon(document, budget, references);
    }
    return saxon;
  }
}
