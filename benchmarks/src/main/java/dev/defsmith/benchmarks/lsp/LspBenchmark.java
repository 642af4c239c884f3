package dev.defsmith.benchmarks.lsp;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.Position;

/**
 * {@code LspBenchmark LAUNCHER edit FOLDER} writes a mod of 500 defs in one file there, and times
 * edits up to their diagnostics. {@code LspBenchmark LAUNCHER list FOLDER} times typing in a list
 * that {@code load.Generator} wrote, and {@code LspBenchmark LAUNCHER any FOLDER FILE} edits to a
 * file of any list. Nothing is warmed up first.
 */
public final class LspBenchmark {
  private static final int DEFS = 500;
  private static final int EDITS = 40;

  private static final String POTION =
      """
        <ItemDef Id="Potion%d" ParentName="Base">
          <Label>potion</Label>
          <Aspects>
            <li Class="PotionAspect">
              <Params Power="%<d" Range="2"/>
              <Effect Class="CompositeEffect">
                <li Class="MagicEffect"><Id>HealCritical</Id><PowerMultiplier>1.5</PowerMultiplier></li>
                <li Class="HealEffect" Amount="power * 2 + %<d"/>
              </Effect>
            </li>
          </Aspects>
        </ItemDef>
      """;

  private final Map<String, List<Double>> times = new LinkedHashMap<>();

  private final Random typist = new Random(1);

  private LspBenchmark() {}

  public static void main(String[] args) throws Exception {
    LspBenchmark benchmark = new LspBenchmark();
    Path folder = Path.of(args[2]).toAbsolutePath();
    if (args[1].equals("edit")) {
      benchmark.edit(args[0], folder);
    } else if (args[1].equals("any")) {
      benchmark.any(args[0], folder, Path.of(args[3]).toAbsolutePath());
    } else {
      benchmark.list(args[0], folder);
    }
    benchmark.times.forEach(
        (name, all) -> {
          List<Double> sorted = all.stream().sorted().toList();
          System.out.printf(
              Locale.ROOT,
              "%-28s n=%-3d first %6.1f  median %6.1f  p95 %6.1f  max %6.1f ms%n",
              name,
              all.size(),
              all.get(0),
              sorted.get(all.size() / 2),
              sorted.get(all.size() * 95 / 100),
              sorted.get(all.size() - 1));
        });
  }

  private void edit(String launcher, Path mod) throws Exception {
    Path file = Files.createDirectories(mod.resolve("Defs")).resolve("Potions.xml");
    String base =
        "<Defs>\n  <ItemDef Name=\"Base\" Abstract=\"True\"><Categories><li>Potion</li></Categories></ItemDef>\n";
    Files.writeString(
        file,
        IntStream.range(0, DEFS)
            .mapToObj(POTION::formatted)
            .collect(Collectors.joining("", base, "</Defs>\n")));
    try (LspClient editor = start(launcher, mod, file)) {
      for (int i = 0; i < EDITS; i++) {
        int faults = 1 - i % 2;
        time(
            "edit to diagnostics",
            () -> {
              editor.type("<Params Power=\"250\" Range=\"", 1, faults == 1 ? "x" : "2");
              return editor.diagnostics() == faults;
            });
        pause();
      }
    }
  }

  private void any(String launcher, Path mods, Path file) throws Exception {
    long start = System.nanoTime();
    try (LspClient editor = new LspClient(launcher, mods)) {
      editor.open(file);
      editor.diagnostics();
      record("start to diagnostics", start);
      for (int i = 0; i < 5; i++) {
        editor.type("<Defs>", 0, "<TagDef Id='Typed" + i + "' Wrong='1'/>");
        time("edit to diagnostics", () -> editor.diagnostics() > 0);
      }
      keys(editor, "completion", "<Defs>", "<ItemDef Id='Typed'><", "Categories", "");
    }
  }

  private void list(String launcher, Path mods) throws Exception {
    try (LspClient editor = start(launcher, mods, mods.resolve("Mod7/Defs/Part1.xml"))) {
      Thread.sleep(1000);
      for (int round = 0; round < 2; round++) {
        keys(
            editor,
            "completion of ids",
            "<Defs>\n",
            "<RecipeDef Id='R'><Label>r</Label><Product>",
            "Thing107",
            "</Product></RecipeDef>");
        keys(
            editor,
            "completion of parents",
            "<Defs>\n",
            "<ThingDef Id='T' ParentName='",
            "Base7_1",
            "");
        keys(
            editor,
            "completion of fields",
            "<Defs>\n",
            "<ThingDef Id='T'><Tools><li><",
            "Cooldown",
            "");
      }
      for (int i = 0; i < 6; i++) {
        Position caret = editor.type("<Groups><li>", 0, " ");
        time("edit to diagnostics", () -> editor.diagnostics() == 0);
        caret.setCharacter(caret.getCharacter() + i + 1);
        time("definition after an edit", () -> editor.define(caret) == 1);
        time("hover", () -> editor.hover(caret));
        time("references", () -> editor.refer(caret) > 1);
      }
      editor.open(mods.resolve("Mod7/Patches/Part1.xml"));
      editor.diagnostics();
      String operation = "<Operation Class='PatchOperationAdd'><xpath>Defs/ThingDef[@Id='";
      for (int round = 0; round < 2; round++) {
        keys(
            editor,
            "completion of ids in a path",
            "<Patch>\n",
            operation,
            "Thing107",
            "']</xpath></Operation>");
        keys(
            editor,
            "completion in a value",
            "<Patch>\n",
            operation + "author.mod1.Thing28']</xpath><value><",
            "Graphic",
            "");
      }
    }
  }

  private LspClient start(String launcher, Path workspace, Path file) throws Exception {
    long start = System.nanoTime();
    LspClient editor = new LspClient(launcher, workspace);
    editor.open(file);
    check(editor.diagnostics() == 0, "start");
    record("start to diagnostics", start);
    return editor;
  }

  /** Types a word key by key, asking for completions after each while the checks run behind. */
  private void keys(
      LspClient editor, String name, String anchor, String before, String word, String after)
      throws Exception {
    editor.type(anchor, 0, before + after);
    for (int i = 0; i < word.length(); i++) {
      pause();
      String typed = anchor + before + word.substring(0, i);
      String key = word.substring(i, i + 1);
      time(name, () -> editor.complete(editor.type(typed, 0, key)) > 0);
    }
    editor.type(anchor, (before + word + after).length(), "");
  }

  /** Most keys come in quick runs, and one in five after a thought, during which a check starts. */
  private void pause() throws InterruptedException {
    Thread.sleep(typist.nextInt(5) == 0 ? 300 + typist.nextInt(300) : 60 + typist.nextInt(120));
  }

  private void time(String name, Callable<Boolean> action) throws Exception {
    long start = System.nanoTime();
    check(action.call(), name);
    record(name, start);
  }

  private void record(String name, long start) {
    times.computeIfAbsent(name, key -> new ArrayList<>()).add((System.nanoTime() - start) / 1e6);
  }

  private static void check(boolean isRight, String name) {
    if (!isRight) {
      throw new IllegalStateException("wrong answer: " + name);
    }
  }
}
