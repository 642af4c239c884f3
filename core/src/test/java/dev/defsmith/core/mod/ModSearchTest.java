package dev.defsmith.core.mod;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.mod.ModFile.Kind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModSearchTest extends OnDisk {
  @Test
  void foldersZipsJarsAndLooseFilesAreMods() throws IOException {
    defs("mods/Folder/Defs/a.xml", "mods/Folder/b.xml", "mods/Folder/pom.xml", "mods/loose.xml");
    zip("mods/Folder/code.jar", "x/Y.class", "");
    zip("mods/Zipped.zip", "Defs/a.xml", "<Defs>zip</Defs>");
    zip("mods/Bare.jar", "x/Y.class", "", "x/y.xml", "<Defs/>", "Patches/p.xml", "<Patch/>");

    assertThat(discover()).containsExactly("Bare", "Folder", "Local", "Zipped");
    assertThat(faults).isEmpty();
    assertThat(files("Folder", Kind.LOOSE_XML)).containsExactly("Folder/b.xml");
    assertThat(files("Folder", Kind.JAR)).containsExactly("Folder/code.jar");
    assertThat(files("Local", Kind.LOOSE_XML)).containsExactly("loose.xml");
    assertThat(files("Bare", Kind.JAR)).containsExactly("Bare.jar");
    assertThat(files("Bare", Kind.PATCHES)).containsExactly("Bare.jar/Patches/p.xml");
    assertThat(files("Zipped").get(0).read()).asString(UTF_8).isEqualTo("<Defs>zip</Defs>");
  }

  @Test
  void aPathMayBeOneModOrOneFileAndMayBeGivenTwice() {
    defs("mods/A/Defs/a.xml", "elsewhere/Potion.xml");
    assertThat(discover("mods/A/.", "elsewhere/Potion.xml", "mods")).containsExactly("A", "Potion");
    assertThat(faults).isEmpty();
  }

  @Test
  void aModMayHoldOnlyScenariosOrBeCalledRules() {
    defs("Tests/Scenarios/a.xml", "mods/Rules/a.xml", "mods/A/Defs/a.xml");
    assertThat(discover("Tests", "mods")).containsExactly("A", "Rules", "Tests");
  }

  @Test
  void aZippedFolderLoadsAsPeopleZipIt() throws IOException {
    zip(
        "mods/Alchemy-1.2.zip",
        "Alchemy\\About\\About.xml",
        manifest("ann.Alchemy", ""),
        "./Alchemy/Defs/Tränke.xml",
        "<Defs/>",
        "__MACOSX/Alchemy/._Defs",
        "");
    assertThat(discover()).containsExactly("ann.Alchemy");
    assertThat(files("ann.Alchemy", Kind.DEFS))
        .containsExactly("Alchemy-1.2.zip/Alchemy/Defs/Tränke.xml");
    assertThat(faults).isEmpty();
  }

  @Test
  void litterIsIgnored() {
    defs("mods/A/Defs/a.xml", "mods/A/Defs/._a.xml", "mods/A/Defs/a.xml~", "mods/A/Defs/a.xml.bak");
    defs(
        "mods/A/Defs/.#a.xml",
        "mods/.git/Defs/a.xml",
        "mods/__MACOSX/A/Defs/a.xml",
        "mods/.DS_Store");
    assertThat(discover()).containsExactly("A");
    assertThat(files("A", Kind.DEFS)).containsExactly("A/Defs/a.xml");
    assertThat(faults).isEmpty();
  }

  @Test
  void aModUnzippedTooDeepIsOneErrorEvenIfAnotherNeedsIt() {
    write("mods/Herbs-main/Herbs/About/About.xml", manifest("Herbs", ""));
    about("B", needs("Herbs", ""));
    discover();
    assertThat(shorten(onlyFault(ModFault.NESTED_MOD).help()))
        .isEqualTo("move it out of Herbs-main");
  }

  @Test
  void twoCopiesOfAModAreBothNamed() throws IOException {
    about("A", "");
    zip("mods/Copy.zip", "About/About.xml", manifest("a", ""));
    assertThat(discover()).containsExactly("A");
    Diagnostic fault = onlyFault(ModFault.DUPLICATE_MOD);
    assertThat(shorten(fault.origin())).isEqualTo("Copy.zip");
    assertThat(shorten(fault.related().get(0).origin())).isEqualTo("A");
  }

  @Test
  void contentThatIsNotReadIsPointedOut() {
    defs(
        "mods/A/Def/a.xml",
        "mods/A/Things/Deep/b.xml",
        "mods/A/Patches/p.xml.txt",
        "mods/A/About.xml");
    write("mods/A/Sounds/bank.xml", "<Bank/>");
    discover();
    assertThat(faults)
        .extracting(fault -> shorten(fault.origin()) + ": " + fault.help())
        .containsExactly(
            "A/About.xml: move it to About/About.xml",
            "A/Def: rename it to Defs",
            "A/Patches/p.xml.txt: rename it",
            "A/Things: move defs into Defs/, patches into Patches/ and JARs into Jars/");
  }

  @Test
  void anotherLetterCaseLoadsTheSameWithAWarning() {
    write("mods/X/About/about.xml", manifest("A", ""));
    defs("mods/X/defs/a.XML", "mods/X/Assets/Wall.PNG");
    assertThat(discover()).containsExactly("A");
    assertThat(files("A", Kind.DEFS)).containsExactly("X/defs/a.XML");
    assertThat(mod("A").files(Kind.ASSET)).extracting(ModFile::path).containsExactly("Wall.PNG");
    assertThat(faults)
        .extracting(Diagnostic::help)
        .containsExactly("rename it to About.xml", "rename it to Defs");
    assertThat(faults).noneMatch(Diagnostic::isError);
  }

  @Test
  void namesThatDifferOnlyInCaseAreAnError() throws IOException {
    zip("mods/A.zip", "Defs/a.xml", "<Defs/>", "Defs/A.xml", "<Defs/>");
    discover();
    assertThat(onlyFault(ModFault.CASE_CLASH).isError()).isTrue();
  }

  @Test
  void aPathWithoutModsIsReported() {
    write("mods/readme.txt", "");
    discover("mods", "mods/readme.txt", "absent");
    assertThat(faults)
        .extracting(Diagnostic::message)
        .containsExactly(
            "this cannot be read: it does not exist",
            "this folder holds no mods",
            "readme.txt is not a mod");
  }

  @Test
  void aGameMayKeepItsClassesAndResourcesApart() throws IOException {
    write("classes/game/Base.class", "");
    write("classes/game/items/Sword.class", "");
    write("classes/other/Thing.class", "");
    write("resources/META-INF/services/" + BuiltInMod.class.getName(), "game.Base");
    write("resources/game/mod-files/About/About.xml", manifest("Game", ""));
    defs("resources/game/mod-files/Defs/a.xml", "mods/A/Defs/a.xml");
    game = zip("my game.jar", "META-INF/MANIFEST.MF", "Class-Path: classes/ resources/\n");

    assertThat(discover()).containsExactly("Game", "A");
    assertThat(faults).isEmpty();
    assertThat(files("Game")).extracting(ModFile::path).containsExactly("a.xml");
    assertThat(mod("Game").files(Kind.CLASS))
        .extracting(ModFile::path)
        .containsExactly("game/Base.class", "game/items/Sword.class");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "IBM437"})
  void aZipNeedNotSayHowItsNamesAreEncoded(String encoding) throws IOException {
    Path file = Files.createDirectories(dir.resolve("mods")).resolve("A.zip");
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(file), StandardCharsets.ISO_8859_1)) {
      zip.putNextEntry(
          new ZipEntry(
              new String("Assets/Käse.png".getBytes(encoding), StandardCharsets.ISO_8859_1)));
    }

    discover();

    assertThat(mod("A").files(ModFile.Kind.ASSET))
        .extracting(ModFile::path)
        .containsExactly("Käse.png");
  }

  @Test
  void aModUnpackedStraightIntoTheModsFolderDoesNotHideTheOthersInSilence() {
    about("Herbs", "");
    defs("mods/Defs/a.xml");

    discover();

    assertThat(onlyFault(ModFault.NESTED_MOD).isError()).isTrue();
    assertThat(faults.get(0).message()).contains("Herbs in it is not loaded");
  }

  @Test
  void aListedModWhoseManifestIsEmptyIsPointedOut() {
    write("mods/Balance/About/About.xml", "");
    config("di.Balance");

    discover();

    assertThat(faults)
        .filteredOn(fault -> fault.code() == ModFault.NOT_INSTALLED)
        .singleElement()
        .satisfies(
            fault -> assertThat(shorten(fault.help())).contains("repair Balance/About/About.xml"));
  }
}
