package dev.defsmith.core.mod;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.mod.ModFile.Kind;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfinementTest extends OnDisk {
  @Test
  void loadFoldersCannotLeaveTheMod() {
    defs("secret/Defs/a.xml");
    write(
        "mods/A/LoadFolders.xml",
        "<loadFolders>" + list("default", "..\\..\\secret") + "</loadFolders>");
    discover();
    onlyFault(ModFault.OUTSIDE_MOD);
    assertThat(files("A")).isEmpty();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkCannotLeaveTheModButTheModMayBeALink() throws IOException {
    defs("secret/a.xml", "work/A/Defs/own.xml", "mods/B/Defs/b.xml", "work/A/Assets/own.png");
    Files.createSymbolicLink(dir.resolve("mods/A"), dir.resolve("work/A"));
    Files.createSymbolicLink(dir.resolve("work/A/Defs/out.xml"), dir.resolve("secret/a.xml"));
    Files.createSymbolicLink(dir.resolve("work/A/Assets/out"), dir.resolve("secret"));
    discover();
    assertThat(faults)
        .allMatch(fault -> fault.code() == ModFault.OUTSIDE_MOD)
        .extracting(fault -> shorten(fault.origin()))
        .containsExactly("A/Assets/out", "A/Defs/out.xml");
    assertThat(files("A", Kind.DEFS)).containsExactly("A/Defs/own.xml");
    assertThat(files("A", Kind.ASSET)).containsExactly("A/Assets/own.png");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linkLoopsEnd() throws IOException {
    defs("mods/A/Defs/Sub/a.xml");
    Files.createSymbolicLink(dir.resolve("mods/A/Defs/Sub/up"), Path.of(".."));
    Files.createSymbolicLink(dir.resolve("mods/A/Defs/self.xml"), Path.of("self.xml"));
    discover();
    assertThat(files("A", Kind.DEFS)).containsExactly("A/Defs/Sub/a.xml");
    assertThat(shorten(onlyFault(ModFault.UNREADABLE_MOD).origin())).isEqualTo("A/Defs/self.xml");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../a.xml", "Defs/../../a.xml", "/a.xml", "C:\\a.xml"})
  void anArchiveWithAnEntryThatPointsOutIsRefused(String entry) throws IOException {
    zip("mods/A.zip", "Defs/a.xml", "<Defs/>", entry, "<Defs/>");
    discover();
    onlyFault(ModFault.OUTSIDE_MOD);
    assertThat(files("A")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"A.zip", "A.jar"})
  void aDamagedArchiveIsOneError(String name) {
    write("mods/" + name, "<html>404</html>");
    discover();
    assertThat(onlyFault(ModFault.UNREADABLE_MOD).message()).contains("damaged or no zip archive");
    assertThat(files("A")).isEmpty();
  }

  @Test
  void foldersNestedPastTheLimitAreRefused() throws IOException {
    zip("mods/A.zip", "Defs/" + "a/".repeat(Limits.FOLDER_DEPTH) + "a.xml", "<Defs/>");
    defs("mods/B/Defs/" + "a/".repeat(Limits.FOLDER_DEPTH) + "a.xml");
    discover();
    assertThat(faults)
        .extracting(Diagnostic::code)
        .containsExactly(ModFault.MOD_TOO_LARGE, ModFault.MOD_TOO_LARGE);
  }

  @Test
  void aFilePastTheLimitIsNotRead() throws IOException {
    defs("mods/A/Defs/a.xml");
    try (var file = new RandomAccessFile(dir.resolve("mods/A/Defs/a.xml").toFile(), "rw")) {
      file.setLength(Limits.XML_BYTES + 1);
    }
    discover();
    assertThatThrownBy(files("A").get(0)::read).hasMessage("it is larger than the limit of 128 MB");
  }
}
