package dev.defsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.Content;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.Prepared;
import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.defs.scenario.ScenarioResult;
import dev.defsmith.defs.scenario.Simulation;
import dev.defsmith.integration.Page.Block;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The mod that a page's examples make up. */
final class PageMod {
  private static final Pattern ROOT =
      Pattern.compile("(?s)(?:\\s|<\\?.*?\\?>|<!--.*?-->)*<([\\w.]+)");

  private PageMod() {}

  /** Builds the mod below an empty folder, loads it, and plays its scenarios. */
  static void check(List<Block> examples, Path folder) throws IOException {
    Path mods = folder.resolve("mods");
    Path mod = Files.createDirectories(mods.resolve("Alchemy/Defs")).getParent();
    for (Block block : examples.stream().filter(example -> !example.isIn("java")).toList()) {
      write(block, mod);
    }
    List<Block> java = examples.stream().filter(example -> example.isIn("java")).toList();
    if (!java.isEmpty()) {
      Path classes = Files.createDirectories(folder.resolve("classes"));
      JavaExamples.compile(java, classes);
      Tools.run("jar", "cf", mod.resolve("examples.jar"), "-C", classes, ".");
    }

    Prepared prepared = Defsmith.loader().mods(mods).prepare();
    assertThat(
            prepared.diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() != Severity.NOTE)
                .map(diagnostic -> diagnostic.code().id()))
        .as("%s", prepared.diagnostics())
        .containsExactlyInAnyOrderElementsOf(
            examples.stream().flatMap(block -> block.option("fails").stream()).toList());

    if (examples.stream().anyMatch(block -> block.text().contains("<ScenarioDef"))) {
      try (Content content = prepared.activate()) {
        assertThat(Simulation.run(content.defs())).flatMap(ScenarioResult::failures).isEmpty();
      }
    }
  }

  private static void write(Block block, Path mod) throws IOException {
    Matcher start = ROOT.matcher(block.text());
    String root = start.lookingAt() ? start.group(1) : "";
    String text =
        root.equals("Operation")
            ? "<Patch>" + block.text() + "</Patch>"
            : root.endsWith("Def") && !block.text().startsWith("<?")
                ? "<Defs>" + block.text() + "</Defs>"
                : block.text();
    Path file = mod.resolve(block.option("file").orElseGet(() -> usualPath(root, block)));
    Files.createDirectories(file.normalize().getParent());
    Files.writeString(file.normalize(), text);
  }

  private static String usualPath(String root, Block block) {
    String name = block.place() + ".xml";
    return switch (root.endsWith("Def") ? "Defs" : root) {
      case "Defs" -> "Defs/" + name;
      case "Patch", "Operation" -> "Patches/" + name;
      case "Rules" -> "Rules/" + name;
      case "ModMetaData" -> "About/About.xml";
      case "loadFolders" -> "LoadFolders.xml";
      case "ModsConfigData" -> "../ModsConfig.xml";
      default ->
          throw new AssertionError(
              block.place() + " needs a frame: see integration/src/test/manual/HOW.md");
    };
  }
}
