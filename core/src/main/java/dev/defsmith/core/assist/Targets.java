package dev.defsmith.core.assist;

import com.google.common.base.CharMatcher;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.bind.References.Reference;
import dev.defsmith.core.patch.Change;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xpath.Cursor;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds what the text at a spot points to. */
record Targets(Scope scope, Spot spot) {
  private static final CharMatcher IDENTIFIER =
      CharMatcher.forPredicate(Character::isLetterOrDigit).or(CharMatcher.is('_'));

  Targets(Scope scope) {
    this(scope, scope.spot);
  }

  /** The defs that the word at the spot names. */
  List<Element> named() {
    Tag tag = spot.tag();
    String word = scope.word(spot);
    if (word.isEmpty() || tag.parent == null) {
      return List.of();
    } else if (isDeclaration()) {
      return enclosingDef().stream().toList();
    } else if (spot.isTagName()) {
      return scope.slot(tag.parent).defsNamed(word);
    } else if (!spot.isValue()) {
      return List.of();
    }
    List<Element> defs = scope.slot(spot).defsNamed(word);
    return defs.isEmpty() ? namedInExpression() : defs;
  }

  /** Whether the spot is where a def gets its id or {@code Name}. */
  private boolean isDeclaration() {
    Tag tag = spot.tag();
    if (spot.kind() == Spot.Kind.CONTENT) {
      return scope.isRimWorld()
          && tag.name.equals("defName")
          && tag.parent != null
          && isDef(tag.parent);
    }
    return spot.kind() == Spot.Kind.ATTRIBUTE_VALUE
        && Set.of(Ids.ID, "Name").contains(spot.attribute())
        && isDef(tag);
  }

  private boolean isDef(Tag tag) {
    return scope.slot(tag) instanceof DefSlot slot && slot.isDef();
  }

  /** The loaded def that the spot lies in, which a patch may have added. */
  Optional<Element> enclosingDef() {
    Tag def = spot.tag();
    while (def != null && !isDef(def)) {
      def = def.parent;
    }
    Tag found = def;
    return scope.load.index.written().stream()
        .filter(loaded -> found != null && scope.isAt(loaded, found))
        .findFirst();
  }

  /** Only linking knows the names in an expression, so this asks what it looked up on this line. */
  private List<Element> namedInExpression() {
    Binding binding = scope.load.binding;
    String word = scope.word(spot.withWordOf(IDENTIFIER, scope.draft.text()));
    if (binding == null || word.isEmpty() || !Character.isLetter(word.charAt(0))) {
      return List.of();
    }
    int first = scope.draft.line(spot.tag().start);
    int last = scope.draft.line(spot.caret());
    for (ResolvedDef def : scope.load.index.resolved()) {
      for (Reference reference : binding.references().from(def)) {
        Node node = reference.node();
        if (node.source().file().equals(scope.source.file())
            && Ids.shortPart(reference.name()).equalsIgnoreCase(word)
            && node.origin().line() >= first
            && node.origin().line() <= last) {
          return List.of(reference.to().element());
        }
      }
    }
    return List.of();
  }

  /**
   * What a patch's path matches, if the spot is in the path or on its operation. Within the path,
   * that is up to the spot's step.
   */
  Optional<List<Cursor>> matched() {
    PathSpot path = PathSpot.at(scope, spot).orElse(null);
    if (path != null && !path.isLastStep()) {
      List<Cursor> reached = scope.load.select(path.upToStep());
      if (!path.upToStep().isBlank() && reached.stream().noneMatch(Cursor::isRoot)) {
        return Optional.of(reached);
      }
    }
    Tag tag = spot.tag();
    Slot slot = spot.kind() == Spot.Kind.CONTENT && path == null ? Slot.NONE : scope.slot(tag);
    Tag operation =
        slot instanceof OperationSlot.PathSlot
            ? tag.parent
            : slot instanceof OperationSlot ? tag : null;
    Element whole = operation == null ? null : scope.element(operation).child("xpath");
    if (operation == null || whole == null) {
      return Optional.empty();
    }
    // An edit recorded its matches as they were at its turn.
    List<Cursor> edited =
        scope.load.patching.changes().stream()
            .filter(change -> scope.isAt(change.operation(), operation))
            .map(Change::target)
            .toList();
    return Optional.of(edited.isEmpty() ? scope.load.select(whole.text()) : edited);
  }
}
