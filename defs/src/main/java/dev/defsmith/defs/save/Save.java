package dev.defsmith.defs.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.defsmith.core.Content;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.xml.Element;
import dev.defsmith.defs.world.World;
import jakarta.xml.bind.annotation.adapters.XmlAdapter;
import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A world at one moment. It is immutable and shares no state with the world, so a game can take it
 * between two frames and write it on another thread.
 */
@XmlJavaTypeAdapter(Save.AsText.class)
public final class Save {
  /** The format that this release writes. It reads every format up to this one. */
  public static final int FORMAT = 1;

  private final int format;
  private final List<SavedMod> mods;
  private final Supplier<byte[]> bytes;
  private final Supplier<Element> world;

  private Save(int format, List<SavedMod> mods, Supplier<byte[]> bytes, Supplier<Element> world) {
    this.format = format;
    this.mods = mods;
    this.bytes = bytes;
    this.world = world;
  }

  /** Saves a world whose maps are square grids, and leaves out the game's own objects. */
  public static Save of(World world) {
    return of(world, Hosts.NONE);
  }

  /**
   * Saves a world, and changes nothing in it.
   *
   * @throws IllegalStateException if a rule is running, or if some state cannot be written
   */
  public static Save of(World world, Hosts hosts) {
    Binding binding = world.defs().product(Binding.class);
    List<SavedMod> mods = SavedMod.of(binding.types().mods());
    try {
      Supplier<byte[]> bytes = new Capture(world, hosts).write().finish(FORMAT, mods);
      return new Save(
          FORMAT, mods, bytes, () -> SaveFile.read(Capture.SOURCE.file(), bytes.get()).world());
    } catch (IllegalArgumentException e) {
      throw new IllegalStateException("the world cannot be saved: " + e.getMessage(), e);
    }
  }

  /**
   * Reads a file, for which no content has to be loaded.
   *
   * @throws SaveException if it is damaged, or of a newer format
   */
  public static Save read(Path file) throws IOException {
    return read(file.toString(), Files.readAllBytes(file));
  }

  /**
   * Reads what {@link #toBytes} gave.
   *
   * @param name what diagnostics call it
   * @throws SaveException if it is damaged, or of a newer format
   */
  public static Save read(String name, byte[] bytes) {
    SaveFile file = SaveFile.read(name, bytes);
    return new Save(file.format(), file.mods(), file::toBytes, file::world);
  }

  /** Writes a file as {@link AtomicFile} does. */
  public void write(Path path) throws IOException {
    AtomicFile.write(path, toBytes());
  }

  /** A whole XML document in UTF-8, for a game to put in a file of its own. */
  public byte[] toBytes() {
    return bytes.get();
  }

  public int format() {
    return format;
  }

  /** The mods that were active, in load order. */
  public List<SavedMod> mods() {
    return mods;
  }

  /** How today's mods differ from those that were active. */
  public ModChanges compare(ModList today) {
    return ModChanges.between(mods(), SavedMod.of(today));
  }

  public Restored restore(Content content) {
    return restore(content, Hosts.NONE);
  }

  /**
   * Makes a new world, which follows the reloads of the content.
   *
   * @throws SaveException if the save is damaged, or if a map's board is not found
   */
  public Restored restore(Content content, Hosts hosts) {
    Restored restored = restore(content.defs(), hosts);
    restored.world().follow(content);
    return restored;
  }

  /** The same for a world that stays with these defs. */
  public Restored restore(Defs defs, Hosts hosts) {
    return Restoration.run(world.get(), defs, hosts);
  }

  /** Lets a class that the game writes with JAXB have a save as a field. */
  public static final class AsText extends XmlAdapter<String, Save> {
    @Override
    public Save unmarshal(String text) {
      return read("the embedded save", text.strip().getBytes(UTF_8));
    }

    @Override
    public @Nullable String marshal(@Nullable Save save) {
      return save == null ? null : new String(save.toBytes(), UTF_8);
    }
  }
}
