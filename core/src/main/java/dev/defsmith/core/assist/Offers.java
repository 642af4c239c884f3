package dev.defsmith.core.assist;

import com.google.common.xml.XmlEscapers;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Collects the best matches for the word at the caret, and puts them in the form that fits there.
 */
final class Offers {
  private static final int MAX_OFFERS = 200;
  private static final int NO_MATCH = 3;

  private final Scope scope;
  private final Spot spot;
  private final String typed;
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
        Stream.<List<Offer>>generate(ArrayList::new).limit(2L * NO_MATCH).toList());
  }

  private Offers(
      Scope scope,
      Spot spot,
      Set<String> labels,
      boolean namesAreElements,
      List<List<Offer>> ranks) {
    this.scope = scope;
    this.spot = spot;
    this.typed = scope.draft.text().substring(spot.start(), spot.caret());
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

  /**
   * An element that can be there once.
   *
   * @param first an attribute that it cannot do without, or empty
   */
  void field(String name, String first, List<String> about) {
    add(rank(name, 0), element(Offer.Kind.ELEMENT, name, name, first, about));
  }

  /** An element that can be there many times. */
  void item(String name, String first, List<String> about) {
    labels.remove(name);
    field(name, first, about);
  }

  void attribute(String name, List<String> about) {
    boolean hasValue = spot.pair() != null && spot.pair().valueStart() >= 0;
    add(
        rank(name, 0),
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
    add(rank(name, 0), new Offer(Offer.Kind.ELEMENT, name, name, head, "", List.of()));
  }

  void word(String word) {
    int rank = rank(word, 0);
    if (hasRoom(rank)) {
      add(rank, text(Offer.Kind.VALUE, word, word, List.of()));
    }
  }

  /** A value that must be written in full, and may be known by its last part. */
  void literal(String value) {
    int from = value.lastIndexOf('.') + 1;
    int byLastPart = rank(value, from);
    int rank = Math.min(byLastPart, rank(value, 0));
    if (hasRoom(rank)) {
      add(
          rank,
          text(
              Offer.Kind.VALUE,
              value,
              rank == byLastPart ? value.substring(from) : value,
              List.of()));
    }
  }

  void className(String name, List<String> about) {
    add(rank(name, 0), text(Offer.Kind.CLASS, name, name, about));
  }

  /** The short name if it works and the typed text does not ask for the full one. */
  Optional<String> spelling(String fullName, Predicate<String> works) {
    String shortName = Ids.shortPart(fullName);
    if (rank(shortName, 0) < 2 * NO_MATCH) {
      return Optional.of(works.test(shortName) ? shortName : fullName);
    }
    return startsWithTyped(fullName) ? Optional.of(fullName) : Optional.empty();
  }

  /**
   * A def, under its short name where that works.
   *
   * @param works whether a short name means this def
   */
  void def(String fullName, Element def, Predicate<String> works) {
    int byShortName = rank(fullName, fullName.lastIndexOf('.') + 1);
    boolean isShort = byShortName < 2 * NO_MATCH;
    int rank =
        isShort
            ? byShortName
            : typed.contains(".") || startsWithTyped(fullName) ? rank(fullName, 0) : 2 * NO_MATCH;
    if (!hasRoom(rank) || fullName.isEmpty()) {
      return;
    }
    rank += scope.reaches(def.mod()) ? 0 : 1;
    if (hasRoom(rank)) {
      String shortName = Ids.shortPart(fullName);
      String label = isShort && works.test(shortName) ? shortName : fullName;
      add(
          rank,
          text(
              Offer.Kind.DEF,
              label,
              isShort ? shortName : fullName,
              List.of(def.name() + (def.mod().isEmpty() ? "" : " of " + def.mod()))));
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

  private boolean startsWithTyped(String name) {
    return name.regionMatches(true, 0, typed, 0, typed.length());
  }

  /**
   * Best if the name starts with the typed text, then if it holds it, then if it holds its letters
   * in order.
   */
  private int rank(String name, int from) {
    int matched = 0;
    for (int i = from; i < name.length() && matched < typed.length(); i++) {
      matched +=
          Character.toLowerCase(name.charAt(i)) == Character.toLowerCase(typed.charAt(matched))
              ? 1
              : 0;
    }
    if (matched < typed.length()) {
      return 2 * NO_MATCH;
    }
    for (int i = from; i + typed.length() <= name.length(); i++) {
      if (name.regionMatches(true, i, typed, 0, typed.length())) {
        return i == from ? 0 : 2;
      }
    }
    return 4;
  }
}
