package dev.defsmith.benchmarks.load;

import static com.google.common.base.Preconditions.checkState;
import static dev.defsmith.benchmarks.load.ApiBenchmark.millisSince;

import dev.defsmith.core.Defsmith;
import dev.defsmith.core.Prepared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * {@code ShapeBenchmark FOLDER FILE} times the first {@code prepare()} of a JVM on any list, even
 * one with errors, and then preparing it again with one more def in a file.
 */
public final class ShapeBenchmark {
  private static final int EDITS = 7;

  private ShapeBenchmark() {}

  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[1]).toAbsolutePath();
    String text = Files.readString(file);
    long start = System.nanoTime();
    Prepared prepared = Defsmith.loader().mods(Path.of(args[0]).toAbsolutePath()).prepare();
    long first = millisSince(start);
    int defs = prepared.resolvedDefs().size();

    List<Long> times = new ArrayList<>();
    for (int i = 0; i < EDITS; i++) {
      String edited = text.replaceFirst("<Defs>", "<Defs><TagDef Id='Added" + i + "'/>");
      start = System.nanoTime();
      prepared = prepared.again(Map.of(file, edited));
      times.add(millisSince(start));
      checkState(prepared.resolvedDefs().size() == defs + 1, "the edit was not read");
    }
    times.sort(null);
    System.out.printf("prepare %d ms, again after an edit %d ms%n", first, times.get(EDITS / 2));
  }
}
