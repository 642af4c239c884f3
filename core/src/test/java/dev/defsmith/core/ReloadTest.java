package dev.defsmith.core;

import static dev.defsmith.core.ModsFolder.ids;
import static dev.defsmith.core.ModsFolder.unit;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.defsmith.core.code.Shop;
import dev.defsmith.core.code.TestJar;
import dev.defsmith.core.read.XmlFile;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReloadTest {
  private static final String FAMILY =
      """
      <Game.UnitDef Name="Beast" Abstract="True"><Health>%d</Health><Tags><li>wild</li></Tags></Game.UnitDef>
      <Game.UnitDef Id="Wolf" ParentName="Beast"/>
      <Game.UnitDef Id="Bear" ParentName="Beast"><Health>50</Health></Game.UnitDef>
      """;

  private ModsFolder mods;

  @BeforeEach
  void createMods(@TempDir Path root) {
    mods =
        new ModsFolder(root)
            .defs("Base", FAMILY.formatted(10))
            .needs("Zoo", "Base")
            .defs(
                "Zoo",
                "<Game.UnitDef Id='Fox' ParentName='Beast'/><Game.UnitDef Id='Keeper'><Health>1</Health><Pet>Wolf</Pet></Game.UnitDef>");
  }

  @Test
  void editingAParentChangesExactlyTheChildrenThatInheritTheValue() {
    try (Content content = mods.loader().load()) {
      DefRef<Def> wolf = content.defs().ref(Def.class, "Base.Wolf");
      mods.defs("Base", "\n\n" + FAMILY.formatted(20));

      Reload reload = content.prepareReload();
      assertThat(wolf.get()).asString().contains("health=10");
      assertThat(reload.apply()).isTrue();

      assertThat(ids(reload.changed())).containsExactly("Base.Wolf", "Zoo.Fox");
      assertThat(wolf.get()).asString().contains("health=20");
    }
  }

  @Test
  void aDefChangesWhenANearerDefTakesTheNameThatItRefersTo() {
    try (Content content = mods.loader().load()) {
      mods.write("Zoo/Defs/More.xml", unit("Wolf", 3));

      Reload reload = content.reload();

      assertThat(ids(reload.added())).containsExactly("Zoo.Wolf");
      assertThat(ids(reload.changed())).containsExactly("Zoo.Keeper");
    }
  }

  @Test
  void aHalfSavedFileLeavesTheOldDefsLiveUntilOneCleanSwap() {
    for (Loader loader : List.of(mods.loader(), mods.loader().dropFaultyMods())) {
      mods.defs("Base", FAMILY.formatted(10));
      try (Content content = loader.load()) {
        Map<String, String> before = values(content.prepared());
        mods.write("Base/Defs/Units.xml", "<Defs>" + FAMILY.formatted(20).substring(0, 130));

        Reload broken = content.reload();
        assertThat(broken.isApplied()).isFalse();
        assertThat(broken.diagnostics())
            .extracting(found -> found.code().id())
            .contains("malformed-xml");
        assertThat(values(content.prepared())).isEqualTo(before);

        mods.defs("Base", FAMILY.formatted(20));
        assertThat(ids(content.reload().changed())).containsExactly("Base.Wolf", "Zoo.Fox");
      }
    }
  }

  @Test
  void anotherListOfModsTakesOverTheFilesThatItShares() {
    mods.defs("Solo", unit("Hermit", 1));
    Prepared fewer = Defsmith.loader().mods(mods.root().resolve("Base")).prepare();

    Prepared all = mods.loader().prepareAfter(fewer);

    assertThat(all.diff(mods.loader().prepare()).isEmpty()).isTrue();
    assertThat(fewer.diff(all).defs())
        .extracting(change -> change.def().id())
        .contains("Solo.Hermit");
    assertThat(all.xml().files())
        .extracting(XmlFile::items)
        .containsAll(fewer.xml().files().stream().map(XmlFile::items).toList());
  }

  @Test
  void onlyTheEditedFileIsParsedAgainAndOtherDefsKeepTheirObjects() {
    mods.patch(
            "Zoo",
            "PatchOperationAdd",
            "Defs/*[@Id='Base.Wolf']",
            "<value><Tags><li>pack</li></Tags></value>")
        .defs("Solo", unit("Hermit", 1));
    try (Content content = mods.loader().load()) {
      List<XmlFile> before = content.prepared().xml().files();
      Def wolf = content.defs().get(Def.class, "Base.Wolf");
      mods.defs("Solo", unit("Hermit", 2));

      for (int i = 0; i < 10; i++) {
        content.reload();
      }

      assertThat(content.prepared().xml().files())
          .filteredOn(file -> before.stream().noneMatch(old -> old.items() == file.items()))
          .extracting(file -> file.file().mod())
          .containsExactly("Solo");
      assertThat(content.defs().get(Def.class, "Base.Wolf"))
          .isSameAs(wolf)
          .asString()
          .contains("[wild, pack]");
    }
  }

  @Test
  void aReplacementInAnotherLetterCaseTakesEffectWhenItsModArrives() {
    mods.defs("Fan", unit("late.Imp", 2).replace("Id=", "MayRequire='Late' Id="));
    try (Content content = mods.loader().load()) {
      mods.defs("Late", unit("Imp", 1));

      assertThat(content.reload().diagnostics()).isEmpty();
      assertThat(content.defs().get(Def.class, "Late.Imp")).asString().contains("health=2");
    }
  }

  @Test
  void aPositionAmongDefsFollowsTheOrderOfFolders() {
    String folders =
        "<loadFolders><default><li>%s</li><li>%s</li><li>/</li></default></loadFolders>";
    mods.write("Two/A/Defs/A.xml", unit("Ant", 77))
        .write("Two/B/Defs/B.xml", unit("Bee", 77))
        .write("Two/LoadFolders.xml", folders.formatted("A", "B"))
        .patch("Two", "PatchOperationMath", "Defs/*[Health='77'][1]/Health", "<add>1</add>");
    try (Content content = mods.loader().load()) {
      mods.write("Two/LoadFolders.xml", folders.formatted("B", "A"));

      assertThat(ids(content.reload().changed())).containsExactlyInAnyOrder("Two.Ant", "Two.Bee");
    }
  }

  @Test
  void aTypeOrClassIsFoundUnderEitherSpelling() {
    mods.needs("Short", "Game")
        .defs("Short", "<UnitDef Id='Imp'><Health>1</Health></UnitDef>")
        .patch(
            "Short",
            "PatchOperationMath",
            "Defs/*[refers-to(., 'Game.UnitDef')]/Health",
            "<add>100</add>");

    Map<String, String> values = values(mods.loader().prepare());

    assertThat(values.get("Short.Imp")).contains("health=101");
    assertThat(values.get("Base.Bear")).contains("health=150");
  }

  @Test
  void onlyTheNewestReloadCanBeApplied() {
    try (Content content = mods.loader().load()) {
      Reload older = content.prepareReload();
      Reload newer = content.prepareReload();

      assertThat(older.apply()).isFalse();
      assertThat(newer.apply()).isTrue();
    }
  }

  @Test
  void theWatcherSeesANewModAndLaterEditsInIt() throws InterruptedException {
    BlockingQueue<Reload> prepared = new LinkedBlockingQueue<>();
    try (Content content = mods.loader().load()) {
      content.watch(prepared::add);
      for (int health = 1; health <= 2; health++) {
        mods.defs("New", unit("Imp", health));
        while (!values(content.prepared())
            .getOrDefault("New.Imp", "")
            .contains("health=" + health)) {
          Reload reload = prepared.poll(30, SECONDS);
          assertThat(reload).isNotNull();
          reload.apply();
        }
      }
    }
  }

  @Test
  void aJarOfPatchesIsSwappedAndItsLoaderCollected() throws IOException {
    String source =
        """
        package sign;
        class Main {
          @dev.defsmith.patches.After(type = dev.defsmith.core.code.Shop.class, method = "sign")
          static String sign(String result) {
            System.getProperties().put("defsmith.test.loader", Main.class.getClassLoader());
            return "%s " + result;
          }
        }
        """;
    Path jar = TestJar.compile(source.formatted("old")).writeTo(mods.root().resolve("Sign.jar"));
    try (Content content = mods.loader().load()) {
      assertThat(Shop.sign()).isEqualTo("old shop");
      WeakReference<Object> loader =
          new WeakReference<>(System.getProperties().remove("defsmith.test.loader"));
      TestJar.compile(source.formatted("brand new")).writeTo(jar);

      assertThat(content.reload().isApplied()).isTrue();

      assertThat(Shop.sign()).isEqualTo("brand new shop");
      System.getProperties().remove("defsmith.test.loader");
      for (int i = 0; i < 20 && loader.get() != null; i++) {
        System.gc();
      }
      assertThat(loader.get()).isNull();
      Files.delete(jar);
      content.reload();
      assertThat(Shop.sign()).isEqualTo("shop");
    }
  }

  @Test
  void aChangedJarOfTypesNeedsARestart() throws IOException {
    try (Content content = mods.loader().load()) {
      ModsFolder.GAME
          .with("notes.txt", "version 2")
          .writeTo(mods.root().resolve("Game/Jars/game.jar"));

      Reload reload = content.reload();

      assertThat(reload.isApplied()).isFalse();
      assertThat(reload.diagnostics())
          .extracting(found -> found.code().id())
          .containsExactly("needs-restart");
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void anySeriesOfEditsAndReloadsEqualsAColdLoad(long seed) throws IOException {
    Random random = new Random(seed);
    int applied = 0;
    try (Content content = mods.loader().load()) {
      for (int i = 0; i < 60; i++) {
        Map<String, String> before = values(content.prepared());
        edit(random);

        Reload reload = content.reload();
        Prepared cold = mods.loader().prepare();

        assertThat(reload.diagnostics()).asString().isEqualTo(cold.diagnostics().toString());
        Map<String, String> after = values(content.prepared());
        assertThat(after).isEqualTo(cold.hasErrors() ? before : values(cold));
        assertThat(ids(reload.added()))
            .containsExactlyInAnyOrderElementsOf(
                after.keySet().stream().filter(id -> !before.containsKey(id)).toList());
        assertThat(ids(reload.removed()))
            .containsExactlyInAnyOrderElementsOf(
                before.keySet().stream().filter(id -> !after.containsKey(id)).toList());
        assertThat(ids(reload.changed()))
            .containsExactlyInAnyOrderElementsOf(
                after.keySet().stream()
                    .filter(id -> before.containsKey(id) && !before.get(id).equals(after.get(id)))
                    .toList());
        applied += reload.isApplied() ? 1 : 0;
      }
    }
    assertThat(applied).isBetween(15, 59);
  }

  private void edit(Random random) throws IOException {
    String mod = "M" + random.nextInt(2);
    int number = random.nextInt(3);
    String target =
        List.of(
                "Defs/*[@Id='Base.Wolf']",
                "Defs/*[@Name='Beast']",
                "Defs/*[Health='" + number + "']",
                "Defs/*[@Id='M0.Wolf']",
                "//*[Pet]",
                "Defs/*[@Id='Base.Wolf' or @Id='Base.Bear'][count(*) &lt; 2]")
            .get(random.nextInt(6));
    String optional = "<success>Always</success>";
    switch (random.nextInt(11)) {
      case 0 -> mods.defs("Base", FAMILY.formatted(number));
      case 1 -> mods.needs(mod, "Base").defs(mod, unit("Wolf", number));
      case 2 ->
          mods.needs(mod, "Base")
              .write(
                  mod + "/Defs/Owner.xml",
                  "<Game.UnitDef Id='Owner' ParentName='Beast'><Pet>Wolf</Pet></Game.UnitDef>");
      case 3 -> mods.defs(mod, unit("Base.Bear", number));
      case 4 ->
          mods.patch(mod, "PatchOperationMath", target + "/Health", "<add>1</add>" + optional);
      case 5 ->
          mods.patch(
              mod,
              "PatchOperationAdd",
              target,
              "<value><Tags><li>t" + number + "</li></Tags></value>" + optional);
      case 6 ->
          mods.patch(
              mod, "PatchOperationAdd", "Defs", "<value>" + unit("Made", number) + "</value>");
      case 7 ->
          mods.patch(
              mod,
              "PatchOperationReplace",
              target + "/Health/text()",
              "<value>" + number + "</value>");
      case 8 -> mods.write(mod + "/Defs/Units.xml", "<Defs><Game.UnitDef Id='Wolf'>");
      default -> {
        if (Files.exists(mods.root().resolve(mod))) {
          MoreFiles.deleteRecursively(
              mods.root().resolve(mod), RecursiveDeleteOption.ALLOW_INSECURE);
        }
      }
    }
  }

  /** Each def as its reference gives it. */
  private static Map<String, String> values(Prepared prepared) {
    Map<String, String> values = new TreeMap<>();
    prepared
        .defs()
        .all(Def.class)
        .forEach(def -> values.put(def.id(), prepared.defs().ref(def).get().toString()));
    return values;
  }
}
