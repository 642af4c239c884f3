package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.mod.ModFile.Kind;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An active mod with the files that load. Mods compare by identity. */
public final class Mod {
  private final String id;
  private final String name;
  private final String version;
  private final Origin origin;
  private final List<String> dependencies;
  private final @Nullable ClassLoader host;
  private final Function<Kind, List<ModFile>> files;

  Mod(
      String id,
      String name,
      String version,
      Origin origin,
      List<String> dependencies,
      @Nullable ClassLoader host,
      Function<Kind, List<ModFile>> files) {
    this.id = id;
    this.name = name;
    this.version = version;
    this.origin = origin;
    this.dependencies = dependencies;
    this.host = host;
    this.files = files;
  }

  /** The {@code packageId} as written, else the name of the folder or file. */
  public String id() {
    return id;
  }

  /** The name for people. */
  public String name() {
    return name;
  }

  /** The {@code modVersion} as written, or empty. */
  public String version() {
    return version;
  }

  /** Where the id is declared: in the manifest, or else the folder or file. */
  public Origin origin() {
    return origin;
  }

  public boolean isBuiltIn() {
    return host != null;
  }

  /** For a built-in mod, the loader of its {@link Kind#CLASS} files. */
  public Optional<ClassLoader> classLoader() {
    return Optional.ofNullable(host);
  }

  /** The ids of its required and optional dependencies as written, active or not. */
  List<String> dependencies() {
    return dependencies;
  }

  /** The files of a kind in processing order. Class files are listed when first asked. */
  public List<ModFile> files(Kind kind) {
    return files.apply(kind);
  }

  @Override
  public String toString() {
    return id;
  }
}
