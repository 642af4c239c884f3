package dev.defsmith.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UpToDateTest {
  @TempDir Path root;

  @BeforeEach
  void build() throws IOException {
    write("core/src/main/java/A.java");
    write("examples/mods/Armory/Source/B.java");
    write("examples/mods/Armory/Jars/b.jar");
    write("tools/target/defsmith.jar");
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.toList()) {
        Files.setLastModifiedTime(path, FileTime.fromMillis(1_000_000));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "core/src/main/java/A.java, false",
    "examples/mods/Armory/Source/B.java, false",
    "defs/pom.xml, false",
    "core/src/test/java/ATest.java, true",
    "examples/mods/Armory/Defs/Swords.xml, true"
  })
  void onlyAnEditedSourceNeedsABuild(String file, boolean upToDate) throws IOException {
    write(file);

    assertThat(UpToDate.isUpToDate(root.toFile())).isEqualTo(upToDate);
  }

  @ParameterizedTest
  @CsvSource({
    "core/src/main/java/A.java",
    "examples/mods/Armory/Jars/b.jar",
    "tools/target/defsmith.jar"
  })
  void aDeletedSourceOrJarNeedsABuild(String file) throws IOException {
    Files.delete(root.resolve(file));

    assertThat(UpToDate.isUpToDate(root.toFile())).isFalse();
  }

  private void write(String file) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), "text");
  }
}
