package dev.defsmith.benchmarks.load;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * {@code Generator FOLDER MODS} writes a valid mod list, the same on every run. 400 mods hold
 * 55,000 defs and 50,000 operations; patches add about 500 more defs.
 */
public final class Generator {
  private Generator() {}

  public static void main(String[] args) throws IOException {
    write(Path.of(args[0]), Integer.parseInt(args[1]));
  }

  static void write(Path folder, int mods) throws IOException {
    game(folder.resolve("Game"));
    for (int i = 0; i < mods; i++) {
      GeneratedMod mod = new GeneratedMod(i);
      Path root = folder.resolve("Mod" + i);
      List<String> needs = new ArrayList<>(mod.needs);
      needs.add("Game");
      String dependencies =
          String.join(
              "", Lists.transform(needs, id -> "    <li><packageId>" + id + "</packageId></li>\n"));
      file(
          root.resolve("About/About.xml"),
          "ModMetaData",
          List.of(
              "  <packageId>"
                  + GeneratedMod.id(i)
                  + "</packageId>\n  <name>Mod "
                  + i
                  + "</name>\n  <modDependencies>\n"
                  + dependencies
                  + "  </modDependencies>\n"));
      files(root.resolve("Defs"), "Defs", Lists.partition(mod.defs(), 18));
      files(root.resolve("Patches"), "Patch", Lists.partition(mod.operations(), 32));
    }
  }

  private static void game(Path root) throws IOException {
    List<String> defs = new ArrayList<>();
    GeneratedMod.MEASURES.forEach(id -> defs.add("  <MeasureDef Id=\"" + id + "\"/>\n"));
    for (int i = 0; i < GeneratedMod.GROUPS; i++) {
      defs.add("  <GroupDef Id=\"Group" + i + "\"/>\n");
    }
    defs.add(
        """
          <ThingDef Name="AnyThing" Abstract="True">
            <Graphic><Shader>Cutout</Shader></Graphic>
            <StackLimit>1</StackLimit>
            <Tradeable>true</Tradeable>
            <Measures><Beauty>-3</Beauty></Measures>
          </ThingDef>
        """);
    file(root.resolve("Defs/Game.xml"), "Defs", defs);
    Path jar = Files.createDirectories(root.resolve("Jars")).resolve("things.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Class<?> type : Things.class.getNestMembers()) {
        String name = type.getName().replace('.', '/') + ".class";
        zip.putNextEntry(new ZipEntry(name));
        try (InputStream in =
            Objects.requireNonNull(Things.class.getResourceAsStream("/" + name))) {
          in.transferTo(zip);
        }
      }
    }
  }

  private static void files(Path folder, String root, List<List<String>> parts) throws IOException {
    for (int i = 0; i < parts.size(); i++) {
      file(folder.resolve("Part" + i + ".xml"), root, parts.get(i));
    }
  }

  private static void file(Path file, String root, List<String> items) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(
        file,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<"
            + root
            + ">\n"
            + String.join("", items)
            + "</"
            + root
            + ">\n");
  }
}
