package dev.defsmith.core.assist;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.read.BrokenDefs;
import dev.defsmith.core.xpath.Cursor;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what can be typed at a spot. */
final class Completer {
  private static final CharMatcher LITERAL = CharMatcher.anyOf("\"'<>\r\n]").negate();

  private Completer() {}

  static Completion complete(Scope scope, Spot spot) {
    Optional<PathSpot> path = PathSpot.at(scope, spot);
    if (path.isPresent()) {
      return inPath(scope, spot, path.get());
    }
    Tag tag = spot.tag();
    Offers offers = new Offers(scope, spot, present(spot));
    switch (spot.kind()) {
      case ELEMENT_NAME -> scope.slot(requireNonNull(tag.parent)).offerElements(offers);
      case ATTRIBUTE_NAME -> scope.slot(tag).offerAttributes(offers);
      case ATTRIBUTE_VALUE -> scope.slot(spot).offerValues(offers);
      case CONTENT -> {
        Slot slot = scope.slot(tag);
        if (tag.children.isEmpty() || !tag.isClosed) {
          slot.offerValues(offers);
        }
        slot.offerElements(offers);
      }
      case END_TAG_NAME -> {
        if (tag.parent != null) {
          offers.endTag(tag.name);
        }
      }
      case NOTHING -> {}
    }
    return offers.completion();
  }

  /** The names of the fields beside the one that is being typed. */
  private static Set<String> present(Spot spot) {
    Tag tag = spot.tag();
    Stream<String> names =
        switch (spot.kind()) {
          case ATTRIBUTE_NAME ->
              tag.pairs.stream().filter(pair -> !pair.equals(spot.pair())).map(Tag.Pair::name);
          case ELEMENT_NAME ->
              requireNonNull(tag.parent).children.stream()
                  .filter(other -> other != tag)
                  .map(other -> other.name);
          case CONTENT -> tag.children.stream().map(child -> child.name);
          default -> Stream.of();
        };
    return names.collect(Collectors.toSet());
  }

  /** Offers the names or values that the defs have at that point of the path. */
  private static Completion inPath(Scope scope, Spot spot, PathSpot path) {
    Spot word = spot.withWordOf(path.isInLiteral() ? LITERAL : PathSpot.NAME, scope.draft.text());
    Offers offers = new Offers(scope, word, Set.of());
    if (path.context().isEmpty()) {
      offers.word("Defs");
      return offers.completion();
    }
    List<Cursor> reached = scope.load.selectLatest(path.context());
    Set<String> names = new LinkedHashSet<>();
    for (Cursor cursor : reached) {
      if (path.isInLiteral()) {
        String value = Parts.value(cursor.node());
        if (!value.isEmpty()) {
          offers.literal(value);
        }
      } else if (cursor.isRoot()) {
        scope.load.index.written().forEach(def -> names.add(def.name()));
      } else {
        Parts.of(cursor.node()).forEach(part -> names.add(Parts.name(part)));
      }
    }
    names.stream().filter(name -> !name.endsWith(BrokenDefs.MARK)).forEach(offers::word);
    return offers.completion();
  }
}
