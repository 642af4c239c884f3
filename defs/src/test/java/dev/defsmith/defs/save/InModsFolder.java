package dev.defsmith.defs.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.defsmith.core.Content;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.CharaDef;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.entity.ItemDef;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.defs.world.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A test that writes mods into a folder, and loads them as often as it likes. */
abstract class InModsFolder {
  @TempDir Path dir;

  /** The content that was loaded last. */
  Content content;

  private final List<Content> opened = new ArrayList<>();

  @AfterEach
  void closeContent() {
    opened.forEach(Content::close);
  }

  void mod(String id, String defs) {
    write(id + "/Defs/Defs.xml", "<Defs>" + defs + "</Defs>");
  }

  void about(String id, String fields) {
    write(
        id + "/About/About.xml",
        "<ModMetaData><packageId>" + id + "</packageId>" + fields + "</ModMetaData>");
  }

  /** Has a mod add XML to an element of another's def. */
  void patch(String id, String xpath, String value) {
    write(
        id + "/Patches/Patch.xml",
        "<Patch><Operation Class='PatchOperationAdd'><xpath>"
            + xpath
            + "</xpath><value>"
            + value
            + "</value></Operation></Patch>");
  }

  /** The mod Brewery, with the classes of that package in a JAR. */
  void brewery(String defs) throws IOException {
    brewery(defs, "Still*");
  }

  void brewery(String defs, String glob) throws IOException {
    mod("Brewery", defs);
    try (var jar =
            new JarOutputStream(Files.newOutputStream(dir.resolve("mods/Brewery/code.jar")));
        var classes = Files.newDirectoryStream(Path.of("target/test-classes/brewery"), glob)) {
      for (Path file : classes) {
        jar.putNextEntry(new JarEntry("brewery/" + file.getFileName()));
        Files.copy(file, jar);
      }
    }
  }

  void remove(String id) throws IOException {
    MoreFiles.deleteRecursively(
        dir.resolve("mods").resolve(id), RecursiveDeleteOption.ALLOW_INSECURE);
  }

  Content load() {
    write("readme.txt", "");
    content = Defsmith.loader().mods(dir.resolve("mods")).load();
    opened.add(content);
    return content;
  }

  World newWorld() {
    return new World(load(), 1);
  }

  /** Restores a save of a world, by way of its bytes, under the mods as they are on disk now. */
  Restored reopen(World world) {
    byte[] bytes = Save.of(world).toBytes();
    return Save.read("slot", bytes).restore(load());
  }

  /** The same where nothing may be missing. */
  World reopenWhole(World world) {
    Restored restored = reopen(world);
    assertThat(restored.diagnostics()).isEmpty();
    return restored.world();
  }

  static String xml(World world) {
    return new String(Save.of(world).toBytes(), UTF_8);
  }

  /** A save as it is after an edit by hand. */
  static Save edited(String xml) {
    return Save.read("slot", xml.replaceFirst(" Checksum=\"\\w+\"", "").getBytes(UTF_8));
  }

  static List<String> messages(Restored restored) {
    return restored.diagnostics().stream().map(Diagnostic::message).toList();
  }

  static Chara chara(World world, String id) {
    return world.create(world.defs().get(CharaDef.class, id));
  }

  static Item item(World world, String id) {
    return world.create(world.defs().get(ItemDef.class, id));
  }

  static void apply(Holder target, String modifier, Holder source) {
    Modifiers.apply(target.world().defs().ref(ModifierDef.class, modifier), target, source);
  }

  static double stat(Holder holder, String id) {
    return holder.stat(holder.world().defs().ref(StatDef.class, id));
  }

  static void set(Holder holder, String id, double value) {
    holder.stats().set(holder.world().defs().ref(StatDef.class, id), value);
  }

  static void hit(Holder holder, double amount) {
    holder.world().combat().damage(null, holder, amount, List.of());
  }

  /** The holder that has the same id in another world. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  static <H extends Holder> H twin(World world, H holder) {
    return (H) world.holder(holder.id()).orElseThrow();
  }

  private void write(String path, String text) {
    try {
      Path file = dir.resolve("mods").resolve(path);
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
