package dev.defsmith.benchmarks.patches;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/**
 * What patches cost a fresh JVM that has its instrumentation and whose game is loaded. Run it with
 * {@code java -cp benchmarks.jar}.
 */
public final class ColdBenchmark {
  private static final int RUNS = 9;
  private static final String[] STEPS = {"checked", "woven (load returns)", "each called once"};

  private ColdBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    measure(1, 1);
    measure(1000, 300);
  }

  private static void measure(int patches, int classes) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("cold-patches");
    long[][] millis = new long[STEPS.length][RUNS];
    try {
      Workload workload = Workload.build(folder, patches, classes);
      for (int run = 0; run < RUNS; run++) {
        String[] nanos = launch(workload, patches).strip().split(" ", -1);
        for (int step = 0; step < STEPS.length; step++) {
          millis[step][run] = Long.parseLong(nanos[step]) / 1_000_000;
        }
      }
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    System.out.printf(
        Locale.ROOT, "%d patches on %d classes, ms since the start%n", patches, classes);
    for (int step = 0; step < STEPS.length; step++) {
      long[] times = millis[step];
      Arrays.sort(times);
      System.out.printf(
          Locale.ROOT,
          "  %-22s %5d (%d-%d)%n",
          STEPS[step],
          times[RUNS / 2],
          times[0],
          times[RUNS - 1]);
    }
  }

  private static String launch(Workload workload, int patches)
      throws IOException, InterruptedException {
    String jar = System.getProperty("java.class.path");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-javaagent:" + jar,
                "-cp",
                jar + File.pathSeparator + workload.game(),
                ColdRun.class.getName(),
                workload.mods().toString(),
                String.valueOf(patches))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException("The run failed");
    }
    return output;
  }
}
