package dev.defsmith.benchmarks.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * {@code Shapes FOLDER} writes mod lists of Core's def types that each stress the loader in another
 * way, one to a subfolder. All but {@code errors} are valid.
 */
public final class Shapes {
  private static final int DEFS = 55_000;
  private static final int MODS = 400;
  private static final int PER_FILE = 50;

  private static final String POTION =
      """
      <ItemDef Id="Potion#">
        <Categories>
          <li>Core.Potion</li>
        </Categories>
        <Aspects>
          <li Class="Core.PotionAspect">
            <Params Power="100" Range="2"/>
            <Effect class="Core.CompositeEffect">
              <li class="Core.MagicEffect">
                <Id>Core.HealCritical</Id>
                <PowerMultiplier>1.5</PowerMultiplier>
              </li>
              <li class="Core.MagicEffect">
                <Id>Core.TrollsBlood</Id>
                <PowerMultiplier>0.8</PowerMultiplier>
              </li>
            </Effect>
          </li>
        </Aspects>
      </ItemDef>
      """;

  private static final String RULES =
      """
      <ModifierDef Id="Ward#">
        <Parameters><li Name="level" Type="Integer" Default="1" Min="1" Max="5"/></Parameters>
        <Handlers>
          <li Event="TakeDamage" If="event.amount lt # and owner.health gt 3">
            <Effect Class="Core.EventEffect" Add="3 * level + 2d6"/>
          </li>
        </Handlers>
      </ModifierDef>
      <AbilityDef Id="Bless#">
        <Gate Cooldown="2"/>
        <Targets>
          <li Class="Core.UnitTarget" Range="source.health / 4" If="ally(%) and %.health lt %.maxHealth"/>
        </Targets>
        <Effect Class="Core.CompositeEffect">
          <li Class="Core.HealEffect" Amount="min(10 + source.health, #)"/>
          <li Class="Core.ApplyEffect" Modifier="Ward#" Duration="2"/>
        </Effect>
      </AbilityDef>
      """;

  private static final String CODE =
      """
      package mod#;
      import dev.defsmith.core.code.OnStart;
      import dev.defsmith.defs.entity.Chara;
      import dev.defsmith.defs.potion.PotionAspect;
      import dev.defsmith.defs.world.*;
      import dev.defsmith.patches.After;
      import dev.defsmith.schemas.*;
      public class Code {
        public record BrewDef(DefHeader header, int strength) implements Def {}
        public record Fizz(int power) implements Effect {
          public Outcome apply(EffectArgs args) { return Outcome.APPLIED; }
        }
        @After(type = PotionAspect.class, method = "getEffectArgs")
        static void seen(EffectArgs args, PotionAspect self, Chara chara, String triggeredBy) {}
        @OnStart static void start() {}
      """;

  private Shapes() {}

  public static void main(String[] args) throws IOException {
    Path root = Path.of(args[0]);
    defs(root.resolve("potions"), DEFS, PER_FILE, numbered(POTION));
    patches(root.resolve("potions"), DEFS, "@Id='M.Potion#'");
    defs(root.resolve("small-files"), DEFS, 1, numbered(POTION));
    defs(root.resolve("one-file"), DEFS, DEFS, numbered(POTION));
    zips(root.resolve("zips"));
    defs(root.resolve("deep"), DEFS, PER_FILE, Shapes::heir);
    wide(root.resolve("wide"));
    defs(root.resolve("unindexed"), DEFS, PER_FILE, numbered(POTION));
    patches(root.resolve("unindexed"), 100, "substring(@Id, 9) = '10#'");
    defs(root.resolve("prefixes"), DEFS, PER_FILE, numbered(POTION));
    patches(root.resolve("prefixes"), 100, "starts-with(@Id, 'M.Potion10#')");
    defs(root.resolve("regex"), DEFS, PER_FILE, numbered(POTION));
    patches(root.resolve("regex"), 10, "matches(@Id, 'Potion10#$')");
    types(root.resolve("types"));
    jars(root.resolve("jars"));
    defs(root.resolve("expressions"), DEFS / 2, PER_FILE, numbered(RULES));
    defs(
        root.resolve("errors"),
        DEFS,
        PER_FILE,
        numbered(POTION.replace("Range=", "Rnage=").replace("Core.Potion<", "Potoin#<")));
  }

  /** Chains of 100 defs. */
  private static String heir(int i) {
    return i % 100 == 0
        ? numbered(POTION).apply(i)
        : "<ItemDef Id='Potion"
            + i
            + "' ParentName='Potion"
            + (i - 1)
            + "'><Label>Potion "
            + i
            + "</Label></ItemDef>\n";
  }

  private static void wide(Path list) throws IOException {
    String stats = "<Stats>" + join(0, DEFS, numbered("<Stat#>#</Stat#>\n")) + "</Stats>";
    String holders =
        ("<ItemDef Id='List'><Categories>"
                + join(0, DEFS, numbered("<li>Tag#</li>\n"))
                + "</Categories></ItemDef>")
            + ("<CharaDef Id='Map'>" + stats + "</CharaDef>")
            + ("<CharaDef Id='Child' ParentName='Map'>" + stats + "</CharaDef>");
    defs(
        list,
        DEFS + 1,
        DEFS,
        i -> i == DEFS ? holders : numbered("<TagDef Id='Tag#'/><StatDef Id='Stat#'/>\n").apply(i));
  }

  private static void zips(Path list) throws IOException {
    Files.createDirectories(list);
    for (int mod = 0; mod < MODS; mod++) {
      try (ZipOutputStream zip =
          new ZipOutputStream(Files.newOutputStream(list.resolve("M" + mod + ".zip")))) {
        for (int first = 0; first < 140; first += 20) {
          zip.putNextEntry(new ZipEntry("Defs/" + first + ".xml"));
          zip.write(
              ("<Defs>" + join(first, first + 20, numbered(POTION)) + "</Defs>").getBytes(UTF_8));
        }
      }
    }
  }

  private static void types(Path list) throws IOException {
    String type =
        "public record Kind#Def(DefHeader header, String label, int power, List<String> tags, DefRef<Kind0Def> first) implements Def {}\n";
    String def =
        "<Kind#Def Id='Def@'><Label>Def @</Label><Power>@</Power><Tags><li>a</li><li>b</li></Tags><First>Def0</First></Kind#Def>\n";
    defs(list, DEFS, PER_FILE, i -> numbered(def).apply(i % 500).replace("@", Integer.toString(i)));
    Path source = list.resolve("M/Source/Kinds.java");
    write(
        source,
        "package kinds; import dev.defsmith.schemas.*; import java.util.List;\npublic class Kinds {\n"
            + join(0, 500, numbered(type))
            + "}\n");
    String classes = list.resolve("M/build").toString();
    Path jar = Files.createDirectories(list.resolve("M/Jars")).resolve("kinds.jar");
    tool("javac", "-proc:none", "--release", "17", "-d", classes, source.toString());
    tool("jar", "cf", jar.toString(), "-C", classes, ".");
  }

  /** 400 mods, each with a JAR of 23 classes: a def type, an effect, a patch and start code. */
  private static void jars(Path list) throws IOException {
    String classes = list.resolve(".classes").toString();
    List<String> javac = Lists.newArrayList("-proc:none", "--release", "17", "-d", classes);
    String helpers = join(0, 20, numbered("static class Helper# { int get() { return #; } }\n"));
    String potion = POTION.replace("</Effect>", "<li Class='Fizz'/></Effect>");
    for (int i = 0; i < MODS; i++) {
      Path mod = list.resolve("M" + i);
      write(mod.resolve("Source/Code.java"), numbered(CODE).apply(i) + helpers + "}\n");
      javac.add(mod.resolve("Source/Code.java").toString());
      write(
          mod.resolve("About/About.xml"),
          numbered(
                  "<ModMetaData><modDependencies><li><packageId>M#</packageId></li></modDependencies></ModMetaData>")
              .apply(i / 2));
      files(
          mod.resolve("Defs"),
          "Defs",
          DEFS / MODS / 2,
          PER_FILE,
          numbered(potion + "<BrewDef Id='Brew#'><Strength>#</Strength></BrewDef>\n"));
    }
    tool("javac", javac.toArray(String[]::new));
    for (int i = 0; i < MODS; i++) {
      tool("jar", "cf", list.resolve("M" + i + "/code.jar").toString(), "-C", classes, "mod" + i);
    }
  }

  private static void tool(String name, String... arguments) throws IOException {
    if (ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments) != 0) {
      throw new IOException(name + " failed");
    }
  }

  private static void defs(Path list, int count, int perFile, IntFunction<String> def)
      throws IOException {
    files(list.resolve("M/Defs"), "Defs", count, perFile, def);
  }

  private static void patches(Path list, int count, String condition) throws IOException {
    String operation =
        "<Operation Class='PatchOperationMath'><xpath>Defs/ItemDef["
            + condition
            + "]/Aspects/li/Params/@Power</xpath><multiply>1.1</multiply></Operation>\n";
    files(list.resolve("M/Patches"), "Patch", count, PER_FILE, numbered(operation));
  }

  private static void files(
      Path folder, String root, int count, int perFile, IntFunction<String> item)
      throws IOException {
    for (int first = 0; first < count; first += perFile) {
      String items = join(first, Math.min(count, first + perFile), item);
      write(
          folder.resolve(first / 1000 + "/" + first + ".xml"),
          "<" + root + ">\n" + items + "</" + root + ">\n");
    }
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private static IntFunction<String> numbered(String text) {
    return i -> text.replace("#", Integer.toString(i));
  }

  private static String join(int from, int to, IntFunction<String> item) {
    return IntStream.range(from, to).mapToObj(item).collect(joining());
  }
}
