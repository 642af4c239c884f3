package dev.defsmith.core.mod;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.mod.Placement.TieBreak;
import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LoadOrderTest extends OnDisk {
  @Test
  void rulesDecideThenThePlayersListThenTheId() {
    about("A", list("loadAfter", "d", "Absent"));
    about("b", "");
    about("C", "");
    about("D", needs("C", ""));
    assertThat(discover()).containsExactly("b", "C", "D", "A");
    config("A", "C", "D", "B");
    assertThat(discover()).containsExactly("C", "D", "A", "b");
    assertThat(mods.isActive("Absent")).isFalse();
    assertThat(mods.placement(mod("A")).rules())
        .map(Object::toString)
        .containsExactly("A asks to load after D");
    assertThat(mods.placement(mod("b")).tieBreak()).isEqualTo(TieBreak.MODS_CONFIG);
    assertThat(mods.isDeclaredBefore(mod("C"), mod("A"))).isTrue();
    assertThat(mods.isDeclaredBefore(mod("A"), mod("b"))).isFalse();
  }

  @Test
  void aCycleShowsTheLineOfEachEdge() {
    about("A", list("loadAfter", "B"));
    about("B", "\n" + needs("C", ""));
    about("C", "\n\n" + needs("A", ""));
    assertThat(discover()).hasSize(3);
    Diagnostic fault = onlyFault(ModFault.ORDER_CYCLE);
    assertThat(fault.message()).endsWith("A after B after C after A");
    assertThat(fault.related())
        .extracting(edge -> shorten(edge.origin()) + " " + edge.message())
        .containsExactly(
            "A/About/About.xml:2:12 A asks to load after B",
            "B/About/About.xml:3:22 B depends on C",
            "C/About/About.xml:4:22 C depends on A");
  }

  @Test
  void aModMayLoadBeforeTheModThatItNeeds() {
    about("A", "");
    about("Z", needs("A", "") + list("loadBefore", "A"));
    assertThat(discover()).containsExactly("Z", "A");
    assertThat(faults).isEmpty();
  }

  @Test
  void theBaseGameComesFirstWhateverModsAndPlayersAsk() throws IOException {
    builtIn("Core", "");
    about("aaa", list("loadBefore", "Core"));
    config("aaa", "Core");
    assertThat(discover()).containsExactly("Core", "aaa");
    onlyFault(ModFault.ORDER_IGNORED);
  }

  @Test
  void anUnlistedModIsNotLoadedAndItsFaultsAreNotShown() {
    about("Listed", "");
    about("Other", "<broken");
    config("Listed", "Lsited");
    assertThat(discover()).containsExactly("Listed");
    assertThat(faults)
        .extracting(Diagnostic::code)
        .containsExactly(ModFault.INACTIVE_MOD, ModFault.NOT_INSTALLED);
    assertThat(faults.get(1).help()).isEqualTo("did you mean Listed?");
  }

  @Test
  void rimWorldFollowsThePlayersListAndOnlyWarns() {
    rimworld();
    about("a.A", list("loadAfter", "b.B") + needs("c.C", ""));
    about("b.B", "");
    defs("mods/NoId/Defs/a.xml");
    config("a.a", "b.b", "NoId");
    assertThat(discover()).containsExactly("a.A", "b.B");
    assertThat(faults)
        .noneMatch(Diagnostic::isError)
        .extracting(Diagnostic::code)
        .contains(ModFault.ORDER_IGNORED, ModFault.MISSING_DEPENDENCY, ModFault.MISSING_PACKAGE_ID);
  }

  @Test
  void rimWorldsDataFolderIsOneMorePath() {
    rimworld();
    about("a.A", needs("Ludeon.RimWorld", ""));
    write("Data/Core/About/About.xml", manifest("Ludeon.RimWorld", ""));
    discover("mods/a.A");
    assertThat(onlyFault(ModFault.MISSING_DEPENDENCY).help()).contains("Data folder");
    assertThat(discover("mods/a.A", "Data")).containsExactly("Ludeon.RimWorld", "a.A");
    assertThat(mod("ludeon.rimworld").name()).isEqualTo("Core");
  }

  @Test
  void aModThatIsLeftOutTakesThoseThatNeedItAlong() {
    about("A", needs("B", ""));
    about("B", needs("C", ""));
    about("C", "<broken");
    about("D", needs("C", "<optional>True</optional>"));
    leftOut = Set.of("c");
    assertThat(discover()).containsExactly("D");
    assertThat(faults)
        .extracting(Diagnostic::code)
        .containsExactly(ModFault.DEPENDENCY_LEFT_OUT, ModFault.DEPENDENCY_LEFT_OUT);
  }
}
