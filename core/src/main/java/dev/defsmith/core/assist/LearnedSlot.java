package dev.defsmith.core.assist;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.read.BrokenDefs;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A slot that no loaded class describes, as in RimWorld mods or while code is refused. It offers
 * what other defs have at the same place, the most frequent first.
 */
record LearnedSlot(Scope scope, List<? extends Node> examples) implements Slot {
  private static final int MAX_EXAMPLES = 5000;
  private static final int WORDS_JUDGED = 50;
  private static final Pattern WORD = Pattern.compile("[^\\s<>&\"']{1,80}");

  /** Enough of a long list to learn from, spread over all of it. */
  static <T> List<T> sample(List<T> all) {
    int stride = all.size() / MAX_EXAMPLES + 1;
    return IntStream.iterate(0, i -> i < all.size(), i -> i + stride).mapToObj(all::get).toList();
  }

  List<Element> children(String name) {
    return parts()
        .filter(part -> part instanceof Element child && child.name().equals(name))
        .map(Element.class::cast)
        .toList();
  }

  @Override
  public Slot attribute(String name) {
    return new LearnedSlot(
        scope,
        parts()
            .filter(part -> part instanceof Attribute attribute && attribute.name().equals(name))
            .toList());
  }

  @Override
  public void offerElements(Offers offers) {
    List<String> names = frequent(parts().filter(Element.class::isInstance).map(Parts::name));
    for (String name : names) {
      if (name.equals("li")) {
        offers.item(name, "", List.of());
      } else {
        offers.field(name, "", List.of());
      }
    }
    offerDefsLike(names, offers.asElements());
  }

  @Override
  public void offerAttributes(Offers offers) {
    frequent(parts().filter(Attribute.class::isInstance).map(part -> ((Attribute) part).name()))
        .forEach(name -> offers.attribute(name, List.of()));
  }

  @Override
  public void offerValues(Offers offers) {
    // A name that a def declares is of no use to another.
    if (examples.isEmpty() || Set.of("defName", "@Id").contains(Parts.name(examples.get(0)))) {
      return;
    }
    List<String> values = frequent(examples.stream().map(example -> Parts.value(example).strip()));
    // The half-typed value may have been loaded already.
    values.stream().filter(value -> !offers.isTyped(value)).forEach(offers::word);
    offerDefsLike(values, offers);
  }

  /** Where most words name defs of one type, so do the other defs of that type. */
  private void offerDefsLike(List<String> words, Offers offers) {
    DefIndex index = scope.load.index;
    List<String> sample = words.subList(0, Math.min(WORDS_JUDGED, words.size()));
    Multiset<String> types = LinkedHashMultiset.create();
    sample.forEach(word -> defsNamed(word).forEach(def -> types.add(index.typeOf(def))));
    for (String type : types.elementSet()) {
      if (2 * types.count(type) >= sample.size()) {
        offers.defs(index.ofType(type), this);
      }
    }
  }

  @Override
  public List<Element> defsNamed(String word) {
    return Lists.transform(scope.load.index.withId(scope.writer(), word), ResolvedDef::element);
  }

  @Override
  public List<String> about() {
    return scope.isRimWorld()
        ? List.of()
        : List.of(
            "This is not checked, as its class is unknown or its mod's code is not allowed to run.");
  }

  private Stream<Node> parts() {
    return examples.stream().flatMap(example -> Parts.of(example).stream());
  }

  private static List<String> frequent(Stream<String> words) {
    Multiset<String> counts = words.collect(Collectors.toCollection(LinkedHashMultiset::create));
    return Multisets.copyHighestCountFirst(counts).elementSet().stream()
        .filter(word -> WORD.matcher(word).matches() && !word.equals(BrokenDefs.MARK))
        .toList();
  }
}
