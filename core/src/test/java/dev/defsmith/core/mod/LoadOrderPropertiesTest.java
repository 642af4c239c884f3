package dev.defsmith.core.mod;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.mod.Manifest.Mention;
import dev.defsmith.core.xml.Dialect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

class LoadOrderPropertiesTest {
  private static final Origin SOMEWHERE = new Source("", "About.xml").origin();

  /** A rule such as "ab" says that the mod a loads after b. */
  @Property(seed = "1", tries = 300)
  void everyRuleHoldsUnlessACycleIsReportedAndDiskOrderDoesNotMatter(
      @ForAll @Size(max = 8) List<@CharRange(from = 'a', to = 'f') @StringLength(2) String> rules,
      @ForAll Random random) {
    List<String> ids = new ArrayList<>(List.of("a", "b", "c", "d", "e", "f"));
    Diagnostics faults = new Diagnostics();
    List<String> order = sort(ids, rules, faults);

    assertThat(order).containsExactlyInAnyOrderElementsOf(ids);
    boolean allHold =
        rules.stream()
            .allMatch(r -> order.indexOf(r.substring(0, 1)) >= order.indexOf(r.substring(1)));
    assertThat(allHold).isEqualTo(faults.list().isEmpty());
    Collections.shuffle(ids, random);
    assertThat(sort(ids, rules, new Diagnostics())).isEqualTo(order);
  }

  private static List<String> sort(List<String> ids, List<String> rules, Diagnostics out) {
    Map<String, Manifest> mods = new LinkedHashMap<>();
    for (String id : ids) {
      Installed mod =
          new Installed(id, id, new Folder(id, id, id, List::of), Installed.Place.NAMED);
      List<Mention> after =
          rules.stream()
              .filter(r -> r.startsWith(id))
              .map(r -> new Mention(r.substring(1), SOMEWHERE))
              .toList();
      mods.put(
          id,
          new Manifest(mod, id, "", SOMEWHERE, List.of(), List.of(), after, List.of(), List.of()));
    }
    return List.copyOf(new LoadOrder(mods, Set.of(), Dialect.DEFSMITH, out).sort().keySet());
  }
}
