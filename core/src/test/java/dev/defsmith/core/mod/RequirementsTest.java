package dev.defsmith.core.mod;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Severity;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class RequirementsTest extends OnDisk {
  private String only(ModFault code) {
    discover();
    return onlyFault(code).message() + "; " + faults.get(0).help();
  }

  @Test
  void aTooOldDependencySaysWhatIsNeededWhatWasFoundAndWhatToDo() {
    about("A", needs("B", "<version>>=2</version>"));
    about("B", "<modVersion>1.4</modVersion>");
    assertThat(only(ModFault.DEPENDENCY_VERSION))
        .isEqualTo("A needs B 2 or newer, but 1.4 is installed; update B to 2 or newer");
  }

  @Test
  void aMissingDependencySaysWhereToGetIt() {
    about(
        "A",
        needs(
            "ann.B",
            "<displayName>Herbs</displayName><downloadUrl>https://example.org</downloadUrl>"));
    assertThat(only(ModFault.MISSING_DEPENDENCY))
        .isEqualTo(
            "A needs Herbs (ann.B), which is missing; install ann.B from https://example.org");
  }

  @Test
  void anInactiveDependencyNeedsOnlyALine() {
    about("A", needs("B", ""));
    about("B", "");
    config("A");
    discover();
    assertThat(faults.get(0).help()).isEqualTo("add <li>B</li> to <activeMods> in ModsConfig.xml");
  }

  @Test
  void anOptionalDependencyMayBeAbsentButNotUnfit() {
    about("A", needs("B", "<optional>true</optional><version>1</version>"));
    discover();
    assertThat(faults).isEmpty();
    about("B", "");
    assertThat(only(ModFault.DEPENDENCY_VERSION))
        .startsWith("A works only with B 1, but B states no version");
  }

  @Test
  void anAlternativeServesADependency() {
    about("A", needs("B", list("alternativePackageIds", "Fork")));
    about("Fork", "");
    assertThat(discover()).containsExactly("Fork", "A");
    assertThat(mods.dependencies(mod("A"))).containsExactly(mod("Fork"));
    assertThat(faults).isEmpty();
  }

  @Test
  void aGameThatIsTooOldIsNeverAModToInstall() throws IOException {
    gameVersion = "1.2";
    about("A", list("supportedVersions", "1.5", "1.6"));
    assertThat(only(ModFault.GAME_VERSION))
        .startsWith("A is made for game version 1.5 or 1.6, but this is 1.2; the game is too old");
    builtIn("Elona", "<modVersion>1.2</modVersion>");
    about("A", needs("Elona", "<version>>=1.5</version>"));
    assertThat(only(ModFault.DEPENDENCY_VERSION))
        .contains("the game is too old")
        .doesNotContain("install");
    about("A", needs("java", "<version>>=999</version>"));
    assertThat(only(ModFault.DEPENDENCY_VERSION)).endsWith("run the game with Java 999 or newer");
  }

  @Test
  void aNewerGameIsOnlyAWarning() {
    gameVersion = "1.7";
    about("A", list("supportedVersions", "1.6"));
    discover();
    assertThat(onlyFault(ModFault.GAME_VERSION).severity()).isEqualTo(Severity.WARNING);
  }

  @Test
  void aBlockForTheGamesVersionReplacesThePlainField() {
    about(
        "A",
        list("incompatibleWith", "B")
            + "<incompatibleWithByVersion><v1.6/></incompatibleWithByVersion>");
    about("B", "");
    gameVersion = "1.7";
    assertThat(only(ModFault.INCOMPATIBLE_MODS)).startsWith("A does not work together with B");
    gameVersion = "1.6.3";
    discover();
    assertThat(faults).isEmpty();
  }
}
