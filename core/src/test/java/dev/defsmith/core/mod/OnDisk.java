package dev.defsmith.core.mod;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.xml.Dialect;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.io.TempDir;

/** Writes a folder of mods and runs discovery on it. */
abstract class OnDisk {
  @TempDir Path dir;
  Dialect dialect = Dialect.DEFSMITH;
  String gameVersion;
  Path game;
  Set<String> leftOut = Set.of();
  ModList mods;
  List<Diagnostic> faults;

  void write(String path, String text) {
    try {
      Files.createDirectories(dir.resolve(path).getParent());
      Files.writeString(dir.resolve(path), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void defs(String... paths) {
    for (String path : paths) {
      write(path, "<Defs/>");
    }
  }

  /** Writes {@code mods/ID/About/About.xml}, with the fields from line 2 on. */
  void about(String id, String fields) {
    write("mods/" + id + "/About/About.xml", manifest(id, fields));
  }

  static String manifest(String id, String fields) {
    return "<ModMetaData><packageId>" + id + "</packageId>\n" + fields + "</ModMetaData>";
  }

  static String list(String tag, String... items) {
    return "<" + tag + "><li>" + String.join("</li><li>", items) + "</li></" + tag + ">";
  }

  static String needs(String id, String fields) {
    return list("modDependencies", "<packageId>" + id + "</packageId>" + fields);
  }

  void config(String... ids) {
    write(
        "mods/ModsConfig.xml", "<ModsConfigData>" + list("activeMods", ids) + "</ModsConfigData>");
  }

  Path zip(String path, String... namesAndTexts) throws IOException {
    Path file = dir.resolve(path);
    Files.createDirectories(file.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (int i = 0; i < namesAndTexts.length; i += 2) {
        zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
        zip.write(namesAndTexts[i + 1].getBytes(UTF_8));
      }
    }
    return file;
  }

  /** Makes the game a JAR that ships one built-in mod. */
  void builtIn(String id, String fields) throws IOException {
    game =
        zip(
            "game.jar",
            "META-INF/services/" + BuiltInMod.class.getName(),
            "game.Base # the base game\n",
            "game/Base.class",
            "",
            "game/mod-files/About/About.xml",
            manifest(id, fields));
  }

  void rimworld() {
    dialect = Dialect.RIMWORLD;
    gameVersion = "1.6";
  }

  /** The ids in load order, from the given paths or else from {@code mods}. */
  List<String> discover(String... paths) {
    List<String> roots = paths.length == 0 ? List.of("mods") : List.of(paths);
    Diagnostics out = new Diagnostics();
    mods =
        new Discovery(roots.stream().map(dir::resolve).toList(), null, gameVersion, game, dialect)
            .run(leftOut, out);
    faults = out.list();
    return mods.mods().stream().map(Mod::id).toList();
  }

  Mod mod(String id) {
    return mods.find(id).orElseThrow();
  }

  /** A mod's files of every kind but classes. */
  List<ModFile> files(String id) {
    return Stream.of(Kind.values())
        .filter(kind -> kind != Kind.CLASS)
        .flatMap(kind -> mod(id).files(kind).stream())
        .toList();
  }

  /** A mod's files of a kind, named from the folder of mods. */
  List<String> files(String id, Kind kind) {
    return mod(id).files(kind).stream().map(file -> shorten(file.name())).toList();
  }

  String shorten(Object text) {
    return text.toString().replace(dir.toString().replace('\\', '/') + "/mods/", "");
  }

  Diagnostic onlyFault(ModFault code) {
    assertThat(faults).extracting(Diagnostic::code).containsExactly(code);
    return faults.get(0);
  }
}
