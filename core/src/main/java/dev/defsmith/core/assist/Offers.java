package dev.defsmith.core.assist;

import com.google.common.xml.XmlEscapers;
import dev.defsmith.core.assist.Typed.Match;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects the best matches for the word at the caret, and puts them in the form that fits there.
 */
final class Offers {
  private static final int MAX_OFFERS = 200;

  private final Scope scope;
  private final Spot spot;
  private final Typed typed;
  private final Set<String> labels;
  private final boolean namesAreElements;

  /** By how well they match, and then by whether they are from a mod in reach. */
  private final List<List<Offer>> ranks;

  /**
   * @param present the names of the fields that are there already
   */
  Offers(Scope scope, Spot spot, Set<String> present) {
    this(
        scope,
        spot,
        new HashSet<>(present),
        false,
        Stream.<List<Offer>>generate(ArrayList::new).limit(rank(Match.NONE)).toList());
  }

  private Offers(
      Scope scope,
      Spot spot,
      Set<String> labels,
      boolean namesAreElements,
      List<List<Offer>> ranks) {
    this.scope = scope;
    this.spot = spot;
    this.typed = new Typed(scope.draft.text().substring(spot.start(), spot.caret()));
    this.labels = labels;
    this.namesAreElements = namesAreElements;
    this.ranks = ranks;
  }

  /** These offers, taking words and ids as the names of elements, as the keys of a map are. */
  Offers asElements() {
    return new Offers(scope, spot, labels, true, ranks);
  }

  boolean isTyped(String word) {
    return word.equals(scope.word(spot));
  }

  /** Keeps a label from being offered. */
  void exclude(@Nullable String label) {
    if (label != null) {
      labels.add(label);
    }
  }

  /**
   * An element that can be there once.
   *
   * @param first an attribute that it cannot do without, or empty
   */
  void field(String name, String first, List<String> about) {
    add(rank(name), element(Offer.Kind.ELEMENT, name, name, first, about));
  }

  /** An element that can be there many times. */
  void item(String name, String first, List<String> about) {
    labels.remove(name);
    field(name, first, about);
  }

  void attribute(String name, List<String> about) {
    boolean hasValue = spot.pair() != null && spot.pair().valueStart() >= 0;
    add(
        rank(name),
        new Offer(
            Offer.Kind.ATTRIBUTE,
            name,
            name,
            hasValue ? name : name + "=\"",
            hasValue ? "" : "\"",
            about));
  }

  void endTag(String name) {
    String head = scope.draft.text().startsWith(">", spot.end()) ? name : name + ">";
    add(rank(name), new Offer(Offer.Kind.ELEMENT, name, name, head, "", List.of()));
  }

  void word(String word) {
    int rank = rank(word);
    if (hasRoom(rank)) {
      add(rank, text(Offer.Kind.VALUE, word, word, List.of()));
    }
  }

  void literal(Literal literal) {
    String value = literal.value();
    Match byShortName = typed.matchShort(literal.shortPart());
    boolean isShort = byShortName != Match.NONE;
    int rank = rank(isShort ? byShortName : typed.matchFull(value));
    if (hasRoom(rank) && !value.isEmpty()) {
      add(rank, text(Offer.Kind.VALUE, value, isShort ? literal.shortPart() : value, List.of()));
    }
  }

  void className(String name, List<String> about) {
    add(rank(name), text(Offer.Kind.CLASS, name, name, about));
  }

  /** The short name if it works and the typed text does not ask for the full one. */
  Optional<String> spelling(String fullName, Predicate<String> works) {
    if (typed.matchShort(Ids.shortPart(fullName)) != Match.NONE) {
      String shortName = Ids.shortPart(fullName);
      return Optional.of(works.test(shortName) ? shortName : fullName);
    }
    return typed.matchFull(fullName) != Match.NONE ? Optional.of(fullName) : Optional.empty();
  }

  /** Those of a type's defs that a slot can name. */
  void defs(Roster roster, Slot slot) {
    for (int i = 0; i < roster.defs().size(); i++) {
      String mod = roster.mods().get(i);
      Match byShortName = typed.matchShort(roster.shortIds().get(i));
      Match atBest =
          byShortName != Match.NONE
              ? byShortName
              : typed.mayMatchFull(mod) ? Match.START : Match.NONE;
      if (hasRoom(rank(atBest)) && hasRoom(rank(atBest, mod))) {
        ResolvedDef def = roster.defs().get(i);
        def(def.id(), mod, def.element(), slot::defsNamed);
      }
    }
  }

  /** A def that stands in the draft, where its name is sure to mean it. */
  void ownDef(String name, Element def) {
    String fullName = scope.load.index.qualify(scope.writer(), name);
    def(
        fullName,
        scope.writer(),
        def,
        asked -> asked.equals(name) || asked.equals(fullName) ? List.of(def) : List.of());
  }

  /**
   * A def, under its short name if that means it.
   *
   * @param meaning the defs that a name means here
   */
  void def(String fullName, String mod, Element def, Function<String, List<Element>> meaning) {
    String shortName = Ids.shortPart(fullName);
    Match byShortName = typed.matchShort(shortName);
    boolean isShort = byShortName != Match.NONE;
    int rank = rank(isShort ? byShortName : typed.matchFull(fullName), mod);
    if (hasRoom(rank) && meaning.apply(fullName).contains(def)) {
      String label = isShort && meaning.apply(shortName).contains(def) ? shortName : fullName;
      add(
          rank,
          text(
              Offer.Kind.DEF,
              label,
              isShort ? shortName : fullName,
              List.of(def.name() + (mod.isEmpty() ? "" : " of " + mod))));
    }
  }

  Completion completion() {
    List<Offer> all = ranks.stream().flatMap(List::stream).limit(MAX_OFFERS).toList();
    return new Completion(spot.start(), spot.end(), all, all.size() == MAX_OFFERS);
  }

  private Offer text(Offer.Kind kind, String label, String filter, List<String> about) {
    return namesAreElements
        ? element(kind, label, filter, "", about)
        : new Offer(kind, label, filter, XmlEscapers.xmlContentEscaper().escape(label), "", about);
  }

  private Offer element(
      Offer.Kind kind, String name, String filter, String first, List<String> about) {
    boolean isInTag = spot.kind() == Spot.Kind.ELEMENT_NAME;
    Tag tag = spot.tag();
    if (isInTag && (tag.isFinished || !tag.pairs.isEmpty())) {
      return new Offer(kind, name, filter, name, "", about);
    }
    String head = (isInTag ? "" : "<") + name + (first.isEmpty() ? ">" : " " + first + "=\"");
    return new Offer(
        kind, name, filter, head, (first.isEmpty() ? "</" : "\"></") + name + ">", about);
  }

  private void add(int rank, Offer offer) {
    if (hasRoom(rank) && labels.add(offer.label())) {
      ranks.get(rank).add(offer);
    }
  }

  private boolean hasRoom(int rank) {
    return rank < ranks.size() && ranks.get(rank).size() < MAX_OFFERS;
  }

  private int rank(String name) {
    return rank(typed.match(name));
  }

  private int rank(Match match, String mod) {
    return rank(match) + (scope.reaches(mod) ? 0 : 1);
  }

  private static int rank(Match match) {
    return switch (match) {
      case START -> 0;
      case PART -> 2;
      case LETTERS -> 4;
      case NONE -> 6;
    };
  }
}
