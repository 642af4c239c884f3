package dev.defsmith.core.mod;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.mod.ModFile.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadFoldersTest extends OnDisk {
  private void loadFolders(String blocks) {
    about("A", "");
    write("mods/A/LoadFolders.xml", "<loadFolders>" + blocks + "</loadFolders>");
  }

  private List<String> loaded() {
    discover();
    return files("A", Kind.DEFS);
  }

  @Test
  void filesGoBreadthFirstInUpperCaseOrder() {
    defs(
        "mods/A/Defs/a/deep/1.xml",
        "mods/A/Defs/b/2.xml",
        "mods/A/Defs/_.xml",
        "mods/A/Defs/z.xml");
    assertThat(loaded())
        .containsExactly("A/Defs/z.xml", "A/Defs/_.xml", "A/Defs/b/2.xml", "A/Defs/a/deep/1.xml");
  }

  @Test
  void aVersionFolderHidesFilesOfWeakerFoldersAndLoadsLast() {
    about("A", "");
    defs("mods/A/Defs/same.xml", "mods/A/Defs/root.xml", "mods/A/Common/Defs/common.xml");
    defs("mods/A/1.5/Defs/same.xml", "mods/A/1.4/Defs/old.xml", "mods/A/1.10/Defs/new.xml");
    gameVersion = "1.6.2";
    assertThat(loaded())
        .containsExactly("A/Defs/root.xml", "A/Common/Defs/common.xml", "A/1.5/Defs/same.xml");
    rimworld();
    assertThat(loaded())
        .containsExactly("A/1.5/Defs/same.xml", "A/Common/Defs/common.xml", "A/Defs/root.xml");
  }

  @ParameterizedTest
  @CsvSource({"1.9.4, Nine", "1.11, Ten", "1.0, Other", ", Other"})
  void theNewestBlockThatFitsTheGameIsUsed(String version, String folder) {
    loadFolders(list("v1.10", "Ten") + list("V1.9", "Nine") + list("default", "Other"));
    defs("mods/A/Ten/Defs/a.xml", "mods/A/Nine/Defs/a.xml", "mods/A/Other/Defs/a.xml");
    gameVersion = version;
    assertThat(loaded()).containsExactly("A/" + folder + "/Defs/a.xml");
    assertThat(faults).isEmpty();
  }

  @Test
  void conditionsNameActiveModsInAnyCase() {
    about("B", "");
    loadFolders(
        """
        <default>
          <li IfModActive="Z, b">Any</li>
          <li IfModActiveAll="B,Z">All</li>
          <li ifmodnotactive="B">NotB</li>
          <li IfModNotActive="Z"> Not\\Z </li>
        </default>""");
    defs(
        "mods/A/Any/Defs/1.xml",
        "mods/A/All/Defs/2.xml",
        "mods/A/NotB/Defs/3.xml",
        "mods/A/Not/Z/Defs/4.xml");
    assertThat(loaded()).containsExactly("A/Any/Defs/1.xml", "A/Not/Z/Defs/4.xml");
    assertThat(faults).isEmpty();
  }

  @Test
  void slipsInTheListAreExplained() {
    about("Herbalism", "");
    loadFolders("<default><li>Extar</li>\n<li IfModActive='Herbalsim'>Extra</li></default>");
    defs("mods/A/Defs/a.xml", "mods/A/Extra/Defs/a.xml");
    assertThat(loaded()).isEmpty();
    assertThat(faults)
        .extracting(Diagnostic::help)
        .containsExactly("add <li>/</li>", "did you mean Extra?", "did you mean Herbalism?");
  }

  @Test
  void aMalformedListIsOneError() {
    loadFolders("<default><li>Extra</default>");
    defs("mods/A/Defs/a.xml", "mods/A/Extra/Defs/b.xml");
    assertThat(loaded()).containsExactly("A/Defs/a.xml");
    assertThat(faults).hasSize(1);
  }

  @Test
  void rimWorldsQuirksAreKept() {
    rimworld();
    gameVersion = "1.11";
    loadFolders(list("v1.10", "Ten") + list("v1.9", "/", "/Ten", "Slashed/"));
    defs(
        "mods/A/Defs/a.xml",
        "mods/A/Ten/Defs/b.xml",
        "mods/A/Slashed/Defs/a.xml",
        "mods/A/loose.xml");
    assertThat(loaded()).containsExactly("A/Slashed/Defs/a.xml", "A/Defs/a.xml");
    assertThat(files("A")).hasSize(2);
  }
}
