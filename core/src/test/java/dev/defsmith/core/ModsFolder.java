package dev.defsmith.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.defsmith.core.code.TestJar;
import dev.defsmith.schemas.Def;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A folder of mods on disk. The mod {@code Game} has the def type {@code UnitDef}. */
record ModsFolder(Path root) {
  static final TestJar GAME =
      TestJar.compile(
          """
          package game;
          import dev.defsmith.schemas.*;
          import java.util.*;
          public record UnitDef(
              DefHeader header, @DefRequired int health, List<String> tags, Optional<DefRef<UnitDef>> pet)
              implements Def {}
          """,
          """
          package game;
          import dev.defsmith.core.xml.*;
          import java.util.List;
          public record Suffix(String ending) implements dev.defsmith.core.patch.PatchOperation {
            public List<Node> edit(Node match, List<Node> value, Node operation) {
              if (ending.equals("boom")) throw new IllegalStateException("no");
              return List.of(Text.at(operation, match.text() + ending));
            }
          }
          """);

  ModsFolder {
    write(root.resolve("Game/Jars/game.jar"), GAME.bytes());
  }

  Loader loader() {
    return Defsmith.loader().mods(root);
  }

  ModsFolder write(String path, String text) {
    write(root.resolve(path), text.getBytes(UTF_8));
    return this;
  }

  ModsFolder defs(String mod, String defs) {
    return write(mod + "/Defs/Units.xml", "<Defs>" + defs + "</Defs>");
  }

  ModsFolder patch(String mod, String kind, String xpath, String rest) {
    return write(
        mod + "/Patches/Patch.xml",
        "<Patch><Operation Class='"
            + kind
            + "'><xpath>"
            + xpath
            + "</xpath>"
            + rest
            + "</Operation></Patch>");
  }

  ModsFolder needs(String mod, String... others) {
    StringBuilder items = new StringBuilder();
    for (String other : others) {
      items.append("<li><packageId>").append(other).append("</packageId></li>");
    }
    return write(
        mod + "/About/About.xml",
        "<ModMetaData><packageId>"
            + mod
            + "</packageId><modDependencies>"
            + items
            + "</modDependencies></ModMetaData>");
  }

  private static void write(Path file, byte[] content) {
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> ids(List<Def> defs) {
    return defs.stream().map(Def::id).toList();
  }

  static String unit(String id, int health) {
    return "<Game.UnitDef Id='" + id + "'><Health>" + health + "</Health></Game.UnitDef>";
  }
}
