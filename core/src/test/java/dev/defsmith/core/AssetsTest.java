package dev.defsmith.core;

import static dev.defsmith.core.Library.book;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.asset.Assets;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.schemas.AssetPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetsTest {
  private Path root;
  private Library library;
  private ModsFolder folder;

  @BeforeEach
  void open(@TempDir Path root) throws IOException {
    this.root = root;
    library = new Library(root);
    folder = library.folder;
  }

  private void cite(String path) {
    library.books(book("Atlas", "<Cover>" + path + "</Cover>"));
  }

  private static String read(Assets assets, String path) throws IOException {
    return new String(assets.get(new AssetPath(path)).read(), UTF_8);
  }

  @Test
  void aLaterModOverridesAnEarlierOneFromAFolderOrAZip() throws IOException {
    folder.write("A/Assets/Walls/Stone.png", "a").write("A/Assets/Walls/Wood.png", "a");
    folder.write("A/Assets/Walls.txt", "a").write("A/Assets/Walls/.DS_Store", "");
    ModsFolder.GAME.only().with("Assets/Walls/Stone.png", "zip").writeTo(root.resolve("Z.zip"));

    try (Content content = folder.loader().load()) {
      Assets assets = content.assets();
      assertThat(read(assets, "Walls/Stone.png")).isEqualTo("zip");
      assertThat(read(assets, "Walls/Wood.png")).isEqualTo("a");
      assertThat(assets.under("walls/")).extracting(ModFile::mod).containsExactly("Z", "A");
      assertThat(assets.under("")).hasSize(3);
      assertThat(assets.find("../Assets/Walls.txt")).isEmpty();
    }
  }

  @Test
  void anotherLetterCaseFindsTheFileOnEveryOsAndWarns() throws IOException {
    folder.write("Books/Assets/Wall.PNG", "wall");
    cite("wall.png");

    assertThat(library.said())
        .singleElement()
        .asString()
        .contains("WARNING asset-case", "write Wall.PNG");
    assertThat(read(folder.loader().prepare().assets(), "wall.png")).isEqualTo("wall");
  }

  @Test
  void anOverrideInAnotherLetterCaseWinsWithoutBlamingTheDef() throws IOException {
    folder.write("Books/Assets/Wall.png", "old").write("Z/Assets/wall.PNG", "new");
    cite("Wall.png");

    assertThat(library.said()).isEmpty();
    assertThat(read(folder.loader().prepare().assets(), "Wall.png")).isEqualTo("new");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Art\\Caf\u00e9.png", "./Art//Caf\u00e9.png", "Art/Cafe\u0301.png"})
  void aPathMayBeTypedAsOnAnyOs(String path) throws IOException {
    ModsFolder.GAME.only().with("Assets/Art/Cafe\u0301.png", "").writeTo(root.resolve("Z.zip"));
    cite(path);

    assertThat(library.said()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Walls/Ston.png", "Walls/Stone", "Assets/Walls/Stone.png", "Stone.jpeg"})
  void aMissingFileIsAnErrorThatSuggestsOne(String path) {
    folder.write("Books/Assets/Walls/Stone.png", "");
    cite(path);

    assertThat(library.said())
        .singleElement()
        .asString()
        .contains("ERROR missing-asset", "did you mean Walls/Stone.png?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../Defs/Units.xml", "a\\..\\..\\b", "/Art/a.png", "C:\\a.png", "file:a"})
  void aPathCannotLeaveTheFolder(String path) {
    cite(path);

    assertThat(library.said()).singleElement().asString().contains("ERROR", "cannot leave it");
  }

  @Test
  void aParentsFaultyPathIsReportedOnceWhereItIsWritten() {
    library.books(
        "<BookDef Name='Base' Abstract='True'><Plates><li>a.png</li></Plates></BookDef>",
        "<BookDef Id='A' ParentName='Base'/><BookDef Id='B' ParentName='Base'/>");

    assertThat(folder.loader().prepare().diagnostics())
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.origin().toString()).endsWith("Units.xml:1:56");
              assertThat(error.notes())
                  .containsExactly("Books.A inherits this from Base, as does 1 other def");
            });
  }

  @Test
  void aReloadNoticesARemovedAssetThoughItsDefIsUnchanged() throws IOException {
    folder.write("Books/Assets/a.png", "1").write("Books/Assets/b.png", "1");
    folder.write("Books/Assets/c.png", "1").write("Books/Assets/same.png", "1");
    cite("a.png");
    try (Content content = folder.loader().load()) {
      Files.delete(root.resolve("Books/Assets/a.png"));
      Reload broken = content.reload();
      assertThat(broken.isApplied()).isFalse();
      assertThat(broken.diagnostics())
          .extracting(it -> it.code().id())
          .containsExactly("missing-asset");

      Files.delete(root.resolve("Books/Assets/c.png"));
      folder.write("Z/Assets/a.png", "2").write("Books/Assets/b.png", "22");
      Reload mended = content.reload();
      assertThat(mended.changed()).isEmpty();
      assertThat(mended.changedAssets()).containsExactly("a.png", "b.png", "c.png");
      assertThat(read(content.assets(), "a.png")).isEqualTo("2");
    }
  }
}
