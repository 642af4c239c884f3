package dev.defsmith.core.bind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.bind.Game.ItemDef;
import dev.defsmith.core.bind.Game.StatDef;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.link.LinkStep;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReloadTest {
  private final Types types = Load.types(Map.of("B", List.of(Probe.class)), Set.of());
  private final Map<String, ResolvedDef> content = new TreeMap<>();
  private Diagnostics faults;

  private void put(String mod, String xml) {
    Element def = Load.read(mod, xml).get(0);
    content.put(def.value("Id"), new ResolvedDef(def.value("Id"), mod, def, false));
  }

  private Binding bind(Binding earlier) {
    faults = new Diagnostics();
    return new Binding(types, List.copyOf(content.values()), def -> List.of(), earlier, faults);
  }

  /** What a step, and what a game's thread at that same moment, get from a reference. */
  record Seen(List<Integer> byStep, List<Integer> byGame) {}

  static final class Probe implements LinkStep<Seen> {
    @Override
    public Seen link(Context context) {
      Defs defs = context.defs();
      Supplier<List<Integer>> read =
          () -> defs.all(StatDef.class).stream().map(stat -> defs.ref(stat).get().max()).toList();
      List<Integer> byGame =
          CompletableFuture.supplyAsync(read, task -> new Thread(task).start())
              .exceptionally(unbound -> List.of())
              .join();
      return new Seen(read.get(), byGame);
    }
  }

  @Test
  void aReloadChangesNothingLiveUntilItIsCommitted() {
    put("A", "<StatDef Id='Luck' Max='1'/>");
    put("A", "<ItemDef Id='Reader'><Price>Luck</Price></ItemDef>");
    put("A", "<ItemDef Id='Referrer'><Stats><Luck>1</Luck></Stats></ItemDef>");
    Binding live = bind(null);
    live.commit();
    DefRef<StatDef> luck = live.defs().ref(StatDef.class, "A.Luck");

    put("A", "<StatDef Id='Luck' Max='2'/>");
    Binding next = bind(live);

    assertThat(next.rebound()).map(ResolvedDef::id).containsExactly("A.Luck", "A.Reader");
    assertThat(next.defs().get(ItemDef.class, "A.Referrer"))
        .isSameAs(live.defs().get(ItemDef.class, "A.Referrer"));
    assertThat(next.defs().get(ItemDef.class, "A.Reader").price().max).isEqualTo(2);
    assertThat(live.defs().get(ItemDef.class, "A.Reader").price().max).isEqualTo(1);
    assertThat(next.defs().product(Seen.class)).isEqualTo(new Seen(List.of(2), List.of(1)));
    assertThat(luck.get().max()).isEqualTo(1);
    next.commit();
    assertThat(luck.get().max()).isEqualTo(2);
  }

  @Test
  void aNewDefThatShadowsANameRebindsThoseWhoWroteIt() {
    put("Core", "<StatDef Id='Luck'/>");
    put("A", "<ItemDef Id='I'><Stats><Luck>1</Luck></Stats></ItemDef>");
    put("B", "<ItemDef Id='I'><Stats><Luck>1</Luck></Stats></ItemDef>");
    Binding live = bind(null);

    put("A", "<StatDef Id='Luck'/>");
    Binding next = bind(live);

    assertThat(next.rebound()).map(ResolvedDef::id).containsExactly("A.I", "A.Luck");
    assertThat(next.defs().ref(StatDef.class, "Core.Luck").index()).isZero();
  }

  @Property(seed = "1", tries = 40)
  void afterAnyEditsTheResultEqualsAColdLoad(@ForAll long seed) {
    Random random = new Random(seed);
    content.clear();
    Binding binding = null;
    for (int step = 0; step < 25; step++) {
      edit(random);
      binding = bind(binding);
      List<String> warm = snapshot(binding);
      if (random.nextBoolean()) {
        binding.commit();
      }
      assertThat(warm).isEqualTo(snapshot(bind(null)));
    }
  }

  private void edit(Random random) {
    String mod = List.of("Core", "A", "B", "C").get(random.nextInt(4));
    String id = "Name" + random.nextInt(3);
    String other = "Name" + random.nextInt(3);
    String item = "<ItemDef Id='" + id + "'>%s</ItemDef>";
    switch (random.nextInt(9)) {
      case 0 -> content.remove(mod + "." + id);
      case 1 -> put(mod, "<StatDef Id='" + id + "' Max='bad'/>");
      case 2 ->
          put(mod, item.formatted("<Next>" + other + "</Next><Tags><li>" + other + "</li></Tags>"));
      case 3 -> put(mod, item.formatted("<Stats><" + other + ">1</" + other + "></Stats>"));
      case 4, 5 -> put(mod, item.formatted("<Price>" + other + "</Price>"));
      default -> put(mod, "<StatDef Id='" + id + "' Max='" + random.nextInt(99) + "'/>");
    }
  }

  private List<String> snapshot(Binding binding) {
    List<String> lines = new ArrayList<>(Load.describe(faults));
    for (Def def : binding.defs().all(Def.class)) {
      lines.add(
          def
              + (def instanceof ItemDef item && item.price() != null
                  ? "=" + item.price().max
                  : ""));
    }
    return lines;
  }
}
