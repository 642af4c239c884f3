package dev.defsmith.core.mod;

import static dev.defsmith.core.mod.TestMod.list;
import static dev.defsmith.core.mod.TestMod.mod;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ModListTest {
  private final ModList mods =
      list(
          mod("Core").builtIn(),
          mod("ann.Herbs"),
          mod("Far"),
          mod("Alchemy").dependsOn("ANN.herbs", "Absent", "Core"));
  private final Map<String, Set<String>> names =
      Map.of(
          "Core", Set.of("Potion", "Water", "Salt"),
          "ann.Herbs", Set.of("Mint", "Water", "Salt"),
          "Far", Set.of("Dragon"),
          "Alchemy", Set.of("Salt"));

  private Lookup<String> resolve(String name) {
    return mods.resolve("Alchemy", name, (id, n) -> names.get(id).contains(n) ? id : null);
  }

  private String help(String name) {
    assertThat(resolve(name)).isInstanceOf(Lookup.Missing.class);
    return mods.helpForMissing("Alchemy", name, names::get);
  }

  @Test
  void theWritersOwnNameComesFirst() {
    assertThat(resolve("Salt")).isEqualTo(new Lookup.Found<>("Alchemy", "Alchemy", "Salt"));
  }

  @Test
  void dependenciesAndBuiltInModsComeNext() {
    assertThat(resolve("Mint")).isEqualTo(new Lookup.Found<>("ann.Herbs", "ann.Herbs", "Mint"));
    assertThat(resolve("Potion")).isEqualTo(new Lookup.Found<>("Core", "Core", "Potion"));
  }

  @Test
  void twoHitsAreAmbiguous() {
    assertThat(resolve("Water"))
        .isEqualTo(new Lookup.Ambiguous<>(List.of("ann.Herbs.Water", "Core.Water")));
  }

  @Test
  void aFullNameNeedsNoDependency() {
    assertThat(resolve("far.Dragon")).isEqualTo(new Lookup.Found<>("Far", "Far", "Dragon"));
  }

  @Test
  void aMissingNameGetsItsFix() {
    assertThat(help("Dragon")).startsWith("write Far.Dragon, or add Far to <modDependencies>");
    assertThat(help("Mnit")).isEqualTo("did you mean Mint?");
    assertThat(help("Core.Mint")).isEqualTo("did you mean ann.Herbs.Mint?");
    assertThat(help("Core.Potoin")).isEqualTo("did you mean Core.Potion?");
    assertThat(help("Absent.Thing")).isEqualTo("no active mod has the id Absent");
    assertThat(help("Unheard")).isEmpty();
  }
}
