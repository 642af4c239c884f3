package dev.defsmith.benchmarks.load;

import dev.defsmith.core.Content;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.Reload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * {@code ApiBenchmark FOLDER} times the first {@code load()} of a JVM on a generated list, and then
 * reloads after edits to one def file and to one patch file.
 */
public final class ApiBenchmark {
  private static final int EDITS = 15;

  private ApiBenchmark() {}

  public static void main(String[] args) throws IOException {
    Path mods = Path.of(args[0]);
    long start = System.nanoTime();
    try (Content content = Defsmith.loader().mods(mods).load()) {
      System.out.printf("load: %d defs in %d ms%n", content.defs().size(), millisSince(start));
      reloads(content, mods.resolve("Mod1/Defs/Part1.xml"), "<HitPoints>");
      reloads(content, mods.resolve("Mod3/Patches/Part0.xml"), "<Colour>");
    }
  }

  /** Each edit puts another digit in front of every value of one field. */
  private static void reloads(Content content, Path file, String field) throws IOException {
    String original = Files.readString(file);
    List<Long> times = new ArrayList<>();
    int changed = 0;
    try {
      for (int i = 1; i <= EDITS; i++) {
        Files.writeString(file, original.replace(field, field + i));
        long start = System.nanoTime();
        Reload reload = content.reload();
        times.add(millisSince(start));
        if (!reload.isApplied()) {
          throw new IllegalStateException(reload.diagnostics().toString());
        }
        changed = reload.changed().size();
      }
    } finally {
      Files.writeString(file, original);
    }
    System.out.printf(
        "reload after editing %s, %d defs changed: first %d ms, median %d ms%n  last: %s%n",
        file,
        changed,
        times.get(0),
        times.stream().sorted().toList().get(EDITS / 2),
        content.prepared().timings().stages());
    content.reload();
  }

  static long millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1_000_000;
  }
}
