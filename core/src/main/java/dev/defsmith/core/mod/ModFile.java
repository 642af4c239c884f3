package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import java.io.IOException;

/** One file of a mod, on disk or in an archive. It holds nothing open. */
public final class ModFile {
  /** What a file is for, which the folder that holds it decides. */
  public enum Kind {
    DEFS,
    PATCHES,
    SCENARIOS,
    RULES,
    /** XML in the mod's root, whose root element says what it is. */
    LOOSE_XML,
    /** A JAR in {@code Jars/} or in the mod's root, or the mod itself if it is a JAR. */
    JAR,
    LIB,
    LANGUAGE,
    ASSET,
    /** A class file of a built-in mod. Its path is that of a class path resource. */
    CLASS
  }

  /** Equal stamps mean that a file has most likely not changed. */
  public record Stamp(long size, long modified) {}

  private final String mod;
  private final Kind kind;
  private final String path;
  private final Blob blob;

  ModFile(String mod, Kind kind, String path, Blob blob) {
    this.mod = mod;
    this.kind = kind;
    this.path = path;
    this.blob = blob;
  }

  /** The id of the mod that holds this file. */
  public String mod() {
    return mod;
  }

  public Kind kind() {
    return kind;
  }

  /** The path to show, such as {@code mods/Alchemy.zip/Defs/Potions.xml}. */
  public String name() {
    return blob.location();
  }

  /** The path inside the folder of its kind, with forward slashes. */
  public String path() {
    return path;
  }

  /** The file as a whole, for a diagnostic. */
  public Origin origin() {
    return new Source(mod, name()).origin();
  }

  /** The size and time that the file had when it was listed. */
  public Stamp stamp() {
    return blob.stamp();
  }

  /**
   * The content, from any thread.
   *
   * @throws IOException with a message for users, also if the file is past the size limit
   */
  public byte[] read() throws IOException {
    return blob.read();
  }

  @Override
  public String toString() {
    return name();
  }
}
