package dev.defsmith.core;

import static dev.defsmith.core.ModsFolder.ids;
import static dev.defsmith.core.ModsFolder.unit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.schemas.Def;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoaderTest {
  private ModsFolder mods;

  @BeforeEach
  void createMods(@TempDir Path root) {
    mods = new ModsFolder(root).defs("Base", unit("Orc", 15));
  }

  private static List<String> codes(Prepared prepared) {
    return prepared.diagnostics().stream().map(found -> found.code().id()).toList();
  }

  @Test
  void oneExceptionCarriesEveryFault() {
    mods.write("A/Defs/Cut.xml", "<Defs>").defs("B", unit("Imp", 1).replace("Health", "Helth"));

    assertThatThrownBy(() -> mods.loader().load())
        .isInstanceOfSatisfying(
            LoadException.class,
            e ->
                assertThat(e.diagnostics())
                    .extracting(found -> found.code().id())
                    .containsExactly("malformed-xml", "unknown-field"))
        .hasMessageContainingAll("2 errors", "Units.xml:1:", "did you mean <Health>?");
  }

  @Test
  void aMissingDependencyIsOneError() {
    mods.needs("A", "Absent")
        .defs("A", "<Game.UnitDef Id='X' ParentName='Theirs'/><TheirDef Id='Y'/>")
        .patch("A", "PatchOperationRemove", "Defs/TheirDef/None", "");

    assertThat(codes(mods.loader().prepare())).containsExactly("missing-dependency");
  }

  @Test
  void orderingAfterAnAbsentModDoesNotMakeItActive() {
    mods.write(
            "A/About/About.xml",
            "<ModMetaData><loadAfter><li>Absent</li></loadAfter></ModMetaData>")
        .defs("A", unit("Imp", 1).replace("Id=", "MayRequire='Absent' Id="));

    Prepared prepared = mods.loader().prepare();

    assertThat(prepared.hasErrors()).isFalse();
    assertThat(ids(prepared.defs().all(Def.class))).containsExactly("Base.Orc");
  }

  @Test
  void aModWhoseCodeThrowsIsNamedAndThePlayersListIsUntouched() throws IOException {
    String list =
        "<ModsConfigData><activeMods><li>Game</li><li>Base</li><li>User</li></activeMods></ModsConfigData>";
    mods.write("ModsConfig.xml", list)
        .patch("User", "Game.Suffix", "//Health/text()", "<Ending>boom</Ending>");

    try (Content content = mods.loader().dropFaultyMods().load()) {
      assertThat(content.prepared().dropped()).containsOnlyKeys("User");
    }
    assertThat(Files.readString(mods.root().resolve("ModsConfig.xml"))).isEqualTo(list);
  }

  @Test
  void nothingRemainsOfADroppedModOrItsDependants() {
    mods.defs("Faulty", "<Game.UnitDef Id='X'/>")
        .patch("Faulty", "PatchOperationMath", "//Health", "<add>1</add>")
        .needs("Fan", "Faulty")
        .defs("Fan", unit("Y", 1));

    try (Content content = mods.loader().dropFaultyMods().load()) {
      assertThat(content.prepared().dropped()).containsOnlyKeys("Faulty", "Fan");
      assertThat(content.defs().all(Def.class)).singleElement().asString().contains("health=15");
    }
  }

  @Test
  void theModWhosePatchBrokeADefIsDroppedAndNotTheDefsOwner() {
    mods.patch("Harmless", "PatchOperationAdd", "Defs/*", "<value><Tags/></value>")
        .patch("Vandal", "PatchOperationRemove", "//Health", "")
        .patch("Zealot", "PatchOperationAdd", "Defs/*", "<value><Tags/></value>");

    try (Content content = mods.loader().dropFaultyMods().load()) {
      assertThat(content.prepared().dropped()).containsOnlyKeys("Vandal");
      assertThat(ids(content.defs().all(Def.class))).containsExactly("Base.Orc");
    }
  }

  @Test
  void aWholeNumberFieldRoundsWhatPatchesCalculate() {
    mods.patch("More", "PatchOperationMath", "//Health", "<multiply>1.1</multiply>");

    assertThat(mods.loader().prepare().defs().all(Def.class))
        .singleElement()
        .asString()
        .contains("health=17");
  }

  @Test
  void anOperationCanBeAClassInAModsJar() {
    mods.patch("User", "Game.Suffix", "//Health/text()", "<Ending>0</Ending>");
    assertThat(mods.loader().prepare().defs().all(Def.class))
        .singleElement()
        .asString()
        .contains("health=150");

    mods.patch("User", "Game.Suffix", "//Health/text()", "<Ending>boom</Ending>");
    assertThat(codes(mods.loader().prepare())).containsExactly("patch-failed");

    mods.patch("User", "Game.Sufix", "//Health/text()", "<Ending>0</Ending>");
    assertThat(mods.loader().prepare().diagnostics())
        .singleElement()
        .satisfies(error -> assertThat(error.help()).contains("Suffix"));
  }

  @Test
  void progressRisesToOneAndTimingsCoverEachStageModAndOperation() {
    mods.patch("Slow", "PatchOperationTest", "//Health", "");
    List<Progress> steps = new ArrayList<>();

    Timings timings = mods.loader().progress(steps::add).prepare().timings();

    assertThat(steps).extracting(Progress::fraction).isSorted().startsWith(0.0).endsWith(1.0);
    assertThat(steps).extracting(Progress::mod).contains("Base", "Slow");
    assertThat(timings.stages()).containsOnlyKeys(Stage.values());
    assertThat(timings.mods()).containsOnlyKeys("Base", "Slow");
    assertThat(timings.slowestOperations())
        .singleElement()
        .satisfies(run -> assertThat(run.origin().mod()).isEqualTo("Slow"));
  }

  @Test
  void unsavedTextCountsUntilItIsTakenBackAndLeavesActiveContentAlone() {
    Map<Path, String> unsaved = Map.of(mods.root().resolve("Base/Defs/Units.xml"), unit("Orc", 99));

    try (Content content = mods.loader().load()) {
      Prepared edited = content.prepared().again(unsaved);

      assertThat(edited.defs().get(Def.class, "Base.Orc")).asString().contains("health=99");
      assertThat(content.defs().ref(Def.class, "Base.Orc").get()).asString().contains("health=15");
      assertThat(edited.again(Map.of()).defs().get(Def.class, "Base.Orc"))
          .asString()
          .contains("health=15");
    }
  }
}
