package dev.defsmith.tools.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PackCommandTest extends InFolder {
  @BeforeEach
  void aModInItsProject() {
    write("A/About/About.xml", "<ModMetaData><packageId>ann.A</packageId></ModMetaData>");
    write("A/Defs/a.xml", "<ItemDef Id='Elixir'/>");
    for (String other :
        new String[] {
          "LICENSE",
          ".git/config",
          "src/P.java",
          "Defs/a.xml~",
          "old.zip",
          "classes/P.class",
          "A.iml"
        }) {
      write("A/" + other, "");
    }
  }

  @Test
  void theZipHoldsWhatPlayersNeedAndLoadsUnderAnyName() throws IOException {
    assertThat(run("pack", "$A", "-o", "$renamed.zip")).isZero();
    try (ZipFile zip = new ZipFile(dir.resolve("renamed.zip").toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .containsExactly("ann.A/LICENSE", "ann.A/About/About.xml", "ann.A/Defs/a.xml");
    }
    assertThat(run("dump", "$renamed.zip")).isZero();
    assertThat(out).contains("Id=\"ann.A.Elixir\"");
  }

  @Test
  void theSameFilesMakeTheSameBytes() throws IOException {
    run("pack", "$A", "-o", "$1.zip");
    Files.setLastModifiedTime(dir.resolve("A/Defs/a.xml"), FileTime.fromMillis(0));
    run("pack", "$A", "-o", "$2.zip");
    assertThat(dir.resolve("1.zip")).hasSameBinaryContentAs(dir.resolve("2.zip"));
  }

  @Test
  void nothingIsOverwritten() {
    write("A.zip", "precious");
    assertThat(run("pack", "$A", "-o", "$A.zip")).isEqualTo(2);
    assertThat(dir.resolve("A.zip")).hasContent("precious");
  }

  @Test
  void aModWithoutAnIdOrWithAnErrorIsNotPacked() {
    write("B/Defs/a.xml", "<Defs/>");
    assertThat(run("pack", "$B", "-o", "$out.zip")).isEqualTo(1);
    assertThat(err).contains("error[missing-package-id]");
    write("A/Defs/b.xml", "<Defs>");
    assertThat(run("pack", "$A", "-o", "$out.zip")).isEqualTo(1);
    assertThat(dir.resolve("out.zip")).doesNotExist();
  }

  @Test
  void aModThatIsNamedLikeAFolderOfAModLoadsFromItsZip() {
    write("A/About/About.xml", "<ModMetaData><packageId>Rules</packageId></ModMetaData>");

    assertThat(run("pack", "$A", "-o", "$dist/a.zip")).isZero();

    assertThat(run("dump", "$dist/a.zip")).isZero();
    assertThat(out).contains("Id=\"Rules.Elixir\"");
  }
}
