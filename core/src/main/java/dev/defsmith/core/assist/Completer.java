package dev.defsmith.core.assist;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.read.BrokenDefs;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xpath.Cursor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what can be typed at a spot. */
final class Completer {
  private static final CharMatcher LITERAL = CharMatcher.anyOf("\"'<>\r\n]").negate();

  private static final Pattern ROOT = Pattern.compile("/?(?:Defs|\\*)");
  private static final Pattern ALL_OF_A_TYPE =
      Pattern.compile(
          "(?:"
              + ROOT
              + "/|//(?=\\w+Def))(?<type>[\\w.]+|\\*)(?:/@(?<attribute>\\w+)|/(?<child>\\w+))?");

  private Completer() {}

  static Completion complete(Scope scope) {
    Spot spot = scope.spot;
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
              tag.pairs.stream().filter(pair -> !pair.equals(spot.pair())).map(Tag.Pair::meaning);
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
    if (path.isInLiteral()) {
      literals(scope.load, path.context()).forEach(offers::literal);
    } else if (ROOT.matcher(path.context()).matches()) {
      scope.load.index.written().stream().map(Element::name).distinct().forEach(offers::word);
    } else {
      LearnedSlot.sample(reached(scope.load, path.context())).stream()
          .flatMap(node -> Parts.of(node).stream())
          .map(Parts::name)
          .distinct()
          .filter(name -> !name.endsWith(BrokenDefs.MARK))
          .forEach(offers::word);
    }
    return offers.completion();
  }

  private static Collection<Literal> literals(Load load, String path) {
    Matcher wide = ALL_OF_A_TYPE.matcher(path);
    return wide.matches() && path.endsWith("/" + load.idStep())
        ? load.ids(wide.group("type"))
        : Lists.transform(reached(load, path), node -> new Literal(Parts.value(node)));
  }

  /** A path to all defs of a type, or to one field of them, needs no search of the document. */
  private static List<? extends Node> reached(Load load, String path) {
    Matcher wide = ALL_OF_A_TYPE.matcher(path);
    if (!wide.matches()) {
      return Lists.transform(load.selectLatest(path), Cursor::node);
    }
    String type = wide.group("type");
    String attribute = wide.group("attribute");
    String child = wide.group("child");
    List<Node> nodes = new ArrayList<>();
    for (Element def : load.index.written()) {
      if (type.equals("*") || def.name().equals(type)) {
        Node node =
            attribute != null ? def.attribute(attribute) : child != null ? def.child(child) : def;
        if (node != null) {
          nodes.add(node);
        }
      }
    }
    return nodes;
  }
}
