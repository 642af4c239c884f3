package dev.defsmith.defs.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.world.World;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class AtomicFileTest extends InModsFolder {
  /** Writes one save over another. */
  static final class Writer {
    public static void main(String[] files) throws IOException {
      Save.read(Path.of(files[0])).write(Path.of(files[1]));
    }

    private Writer() {}
  }

  @Test
  @Timeout(120)
  void aProcessThatIsKilledWhileItSavesLeavesTheOldSaveWhole() throws Exception {
    World world = newWorld();
    Chara hero = chara(world, "Core.Character");
    Path slot = dir.resolve("saves/slot.xml");
    Save old = Save.of(world);
    hero.setName("x".repeat(400_000));
    for (int i = 0; i < 25; i++) {
      chara(world, "Core.Character").setName(hero.name());
    }
    Path next = Files.write(dir.resolve("next.xml"), Save.of(world).toBytes());

    // A kill can come too late, and the new save is then whole. A draft shows that it did not.
    do {
      old.write(slot);
      Process writer =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-cp",
                  System.getProperty("java.class.path"),
                  Writer.class.getName(),
                  next.toString(),
                  slot.toString())
              .redirectError(dir.resolve("errors.txt").toFile())
              .start();
      long size = Files.size(slot);
      while (writer.isAlive()
          && Files.size(slot) == size
          && drafts(slot).stream().allMatch(draft -> draft.length() == 0)) {
        Thread.onSpinWait();
      }
      writer.destroyForcibly().waitFor();
      assertThat(dir.resolve("errors.txt")).content().doesNotContain("Exception");
      assertThat(
              Files.mismatch(slot, next) < 0
                  || Arrays.equals(Files.readAllBytes(slot), old.toBytes()))
          .isTrue();
    } while (drafts(slot).isEmpty());

    assertThat(slot).hasBinaryContent(old.toBytes());
    assertThat(Save.read(slot).restore(content).world().holders()).hasSize(1);
  }

  @Test
  void aLaterSaveClearsAwayOnlyItsOwnAbandonedDrafts() throws IOException {
    for (String name : List.of(".slot.old.saving", ".other.old.saving")) {
      Files.setLastModifiedTime(Files.createFile(dir.resolve(name)), FileTime.fromMillis(0));
    }
    Files.createFile(dir.resolve(".slot.running.saving"));

    AtomicFile.write(dir.resolve("slot"), new byte[] {1});

    assertThat(dir.toFile().list())
        .containsExactlyInAnyOrder("slot", ".other.old.saving", ".slot.running.saving");
  }

  @Test
  void aWriteThatFailsLeavesNoDraft() throws IOException {
    Path taken = Files.createDirectories(dir.resolve("slot/inside")).getParent();

    assertThatThrownBy(() -> AtomicFile.write(taken, new byte[] {1}))
        .isInstanceOf(IOException.class);
    assertThat(drafts(taken)).isEmpty();
  }

  private static List<File> drafts(Path file) {
    return List.of(file.getParent().toFile().listFiles((folder, name) -> name.endsWith(".saving")));
  }
}
