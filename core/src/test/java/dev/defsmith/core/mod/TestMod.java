package dev.defsmith.core.mod;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.xml.Dialect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Makes mods in memory: {@code list(mod("Core").builtIn(), mod("A").dependsOn("B").defs(xml))}. */
public final class TestMod {
  private final String id;
  private final List<String> dependencies = new ArrayList<>();
  private final List<ModFile> files = new ArrayList<>();
  private String name;
  private ClassLoader host;

  private record Bytes(String location, byte[] read) implements Blob {
    @Override
    public ModFile.Stamp stamp() {
      return new ModFile.Stamp(read.length, Arrays.hashCode(read));
    }
  }

  private TestMod(String id) {
    this.id = id;
    this.name = id;
  }

  public static TestMod mod(String id) {
    return new TestMod(id);
  }

  /** The mods in the given order. */
  public static ModList list(TestMod... mods) {
    List<Mod> built = Arrays.stream(mods).map(TestMod::build).toList();
    Map<String, String> fileNames = Maps.toMap(Lists.transform(built, Mod::id), id -> id);
    return new ModList(built, Map.of(), new InstalledIds(fileNames, Dialect.DEFSMITH));
  }

  public TestMod name(String name) {
    this.name = name;
    return this;
  }

  public TestMod builtIn() {
    host = TestMod.class.getClassLoader();
    return this;
  }

  public TestMod dependsOn(String... ids) {
    dependencies.addAll(List.of(ids));
    return this;
  }

  public TestMod defs(String xml) {
    return file(Kind.DEFS, "Defs" + files.size() + ".xml", xml.getBytes(UTF_8));
  }

  public TestMod patches(String xml) {
    return file(Kind.PATCHES, "Patch" + files.size() + ".xml", xml.getBytes(UTF_8));
  }

  /** Adds a file that is shown as {@code id/path}. */
  public TestMod file(Kind kind, String path, byte[] content) {
    files.add(new ModFile(id, kind, path, new Bytes(id + "/" + path, content)));
    return this;
  }

  private Mod build() {
    return new Mod(
        id,
        name,
        "",
        new Source(id, id).origin(),
        dependencies,
        host,
        kind -> files.stream().filter(file -> file.kind() == kind).toList());
  }
}
