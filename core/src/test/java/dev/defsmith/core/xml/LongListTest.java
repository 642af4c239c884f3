package dev.defsmith.core.xml;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.defsmith.core.diagnostic.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class LongListTest {
  private static final Element HOLDER = Element.of(new Source("", ""), 0, "List");

  private static List<Node> nodes(int count, Random random) {
    return IntStream.range(0, count)
        .<Node>mapToObj(i -> Element.at(HOLDER, "e" + random.nextInt(500)))
        .toList();
  }

  @Property(seed = "11", tries = 10, shrinking = ShrinkingMode.OFF)
  void eachVersionHoldsWhatAPlainListWouldWhateverIsEditedLater(@ForAll long seed) {
    Random random = new Random(seed);
    List<Element> versions = new ArrayList<>(List.of(HOLDER.withChildren(nodes(600, random))));
    List<List<Node>> expected = new ArrayList<>(List.of(List.copyOf(versions.get(0).children())));
    for (int round = 0; round < 100; round++) {
      List<Node> edited = versions.get(round).editChildren(1);
      List<Node> plain = new ArrayList<>(expected.get(round));
      int place = random.nextInt(plain.size() + 1);
      int end = Math.min(plain.size(), place + random.nextInt(150));
      List<Node> added = nodes(1 + random.nextInt(150), random);
      for (List<Node> list : List.of(edited, plain)) {
        list.subList(place, end).clear();
        list.addAll(place, added);
        list.set(place, HOLDER);
      }
      String name = "e" + random.nextInt(500);
      if (edited instanceof LongList list) {
        assertThat(list.find(name))
            .isEqualTo(Iterables.indexOf(plain, node -> ((Element) node).name().equals(name)));
      }
      versions.add(HOLDER.withChildren(edited));
      expected.add(plain);
      edited.clear();
    }
    for (int i = 0; i < versions.size(); i++) {
      assertThat(versions.get(i).children()).isEqualTo(expected.get(i));
      assertThat(versions.get(i).elements()).isEqualTo(expected.get(i));
    }
  }

  @Test
  void anEditSharesAllStretchesButOne() {
    Element first = HOLDER.withChildren(nodes(1000, new Random(1)));
    first = first.withChildren(first.editChildren(1));
    List<Node> children = first.editChildren(1);
    children.set(500, HOLDER);
    Element second = first.withChildren(children);
    assertThat(Sets.difference(Set.copyOf(second.stretches()), Set.copyOf(first.stretches())))
        .hasSize(1);
  }
}
