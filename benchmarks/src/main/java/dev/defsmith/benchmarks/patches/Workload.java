package dev.defsmith.benchmarks.patches;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/**
 * A generated game, and a mod that wraps its methods. The methods take turns among four signatures,
 * and the patches of two of these declare their own interface.
 */
record Workload(Path game, Path mods) {
  /** In each text, # stands for the method's number and @ for its class. */
  private record Shape(String method, String patch, String call) {}

  private static final List<Shape> SHAPES =
      List.of(
          new Shape(
              "public int m#(int x) { return 0; }",
              "interface O# { int call(@ self, int x); }"
                  + " WRAP static int p#(@ self, int x, O# o) { return o.call(self, x) + 1; }",
              "new @().m#(1)"),
          new Shape(
              "public String m#(String s, Object t) { return s; }",
              "WRAP static String p#(@ self, String s, Object t, Original3<@, String, Object, String> o)"
                  + " { return o.call(self, s, t).concat(\"x\"); }",
              "new @().m#(\"\", null).length()"),
          new Shape(
              "public static double m#(double x, long y) { return 0; }",
              "interface O# { double call(double x, long y); }"
                  + " WRAP static double p#(double x, long y, O# o) { return o.call(x, y) + 1; }",
              "(int) @.m#(1, 2)"),
          new Shape(
              "public void m#(int[] count) {}",
              "WRAP static void p#(@ self, int[] count, VoidOriginal2<@, int[]> o)"
                  + " { o.call(self, count); count[0]++; }",
              "0; new @().m#(count)"));

  /** Compiles both into a folder. Each patch that runs adds one to what the game returns. */
  static Workload build(Path folder, int patches, int classes) throws IOException {
    List<String> sources = new ArrayList<>();
    StringBuilder play = new StringBuilder();
    for (int c = 0; c < classes; c++) {
      StringBuilder methods = new StringBuilder();
      StringBuilder wraps = new StringBuilder();
      StringBuilder calls = new StringBuilder();
      for (int m = c * patches / classes; m < (c + 1) * patches / classes; m++) {
        Shape shape = SHAPES.get(m % SHAPES.size());
        methods.append(fill(shape.method(), c, m));
        wraps.append(
            fill(shape.patch(), c, m)
                .replace("WRAP", "@Wrap(type = C" + c + ".class, method = \"m" + m + "\")"));
        calls.append(fill("n = " + shape.call() + "; count[0] += n;", c, m));
      }
      methods.append("static void play(int[] count) { int n; " + calls + " }");
      sources.add(write(folder, "game", "C" + c, " {" + methods + "}"));
      sources.add(write(folder, "mod", "P" + c, " {" + wraps + "}"));
      play.append("C" + c + ".play(count);");
    }
    String main =
        " implements java.util.function.IntSupplier { public int getAsInt() { int[] count = {0}; ";
    sources.add(write(folder, "game", "Game", main + play + " return count[0]; } }"));

    String out = folder.resolve("classes").toString();
    sources.addAll(
        0, List.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", out));
    run("javac", sources.toArray(String[]::new));
    Workload workload = new Workload(folder.resolve("game.jar"), folder.resolve("mods"));
    Files.createDirectories(workload.mods());
    run("jar", "cf", workload.game().toString(), "-C", out, "game");
    run("jar", "cf", workload.mods().resolve("Mod.jar").toString(), "-C", out, "mod");
    return workload;
  }

  private static String fill(String text, int type, int method) {
    return text.replace("#", String.valueOf(method)).replace("@", "C" + type) + "\n";
  }

  private static String write(Path folder, String inPackage, String name, String body)
      throws IOException {
    String head = "package " + inPackage + "; import game.*; import dev.defsmith.patches.*;\n";
    Path file = folder.resolve(name + ".java");
    return Files.writeString(file, head + "public class " + name + body).toString();
  }

  private static void run(String tool, String... arguments) throws IOException {
    if (ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments) != 0) {
      throw new IOException(tool + " failed");
    }
  }
}
