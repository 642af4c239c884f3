package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.xml.Dialect;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The files of a mod's folder that players need: all but litter, sources and build output. */
public final class ModPackage {
  /** The same files make the same bytes, whenever and wherever they are packed. */
  private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final String id;
  private final List<ModFile> files;

  private ModPackage(String id, List<ModFile> files) {
    this.id = id;
    this.files = files;
  }

  /** Lists a folder. It is an error if the mod's id would change with the name of the zip. */
  public static ModPackage of(Path folder, Diagnostics out) {
    Entry entry = Disk.open(folder);
    Folder root =
        entry instanceof Folder found ? Disk.confined(found) : Folder.of(entry, List.of());
    Installed mod = Installed.of(root.name(), root, Installed.Place.NAMED, Dialect.DEFSMITH);
    if (mod.packageId().isEmpty()) {
      out.add(
          ModFault.MISSING_PACKAGE_ID
              .error(
                  mod.origin(),
                  "a packed mod needs a <packageId>, or renaming the zip would change its ids")
              .withHelp(
                  "put <ModMetaData><packageId>"
                      + mod.id()
                      + "</packageId></ModMetaData> in About/About.xml"));
    }
    List<Entry> shipped = new ArrayList<>(root.entries(Dialect.DEFSMITH));
    shipped.removeIf(item -> Layout.isProjectFile(item) || item.endsWith(".zip"));
    ModReader reader = new ModReader(mod.id(), Dialect.DEFSMITH, out);
    // In a folder of its own, the mod does no harm if a player unpacks it in the mods folder.
    boolean isTaken = Layout.isKnownFolder(new Folder(mod.id(), "", "", List::of));
    String wrapper = isTaken ? mod.id() + "-mod" : mod.id();
    Folder top = new Folder(root.name(), root.location(), root.identity(), () -> shipped);
    return new ModPackage(
        mod.id(), FileListing.walk(top, wrapper + "/", ModFile.Kind.ASSET, reader));
  }

  public String id() {
    return id;
  }

  /** The number of files. */
  public int size() {
    return files.size();
  }

  /** Writes a new zip. It never overwrites a file, and leaves none if it fails. */
  public void write(Path target) throws IOException {
    OutputStream file = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW);
    try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(file))) {
      for (ModFile item : files) {
        ZipEntry entry = new ZipEntry(item.path());
        entry.setTimeLocal(TIME);
        zip.putNextEntry(entry);
        zip.write(item.read());
      }
    } catch (IOException e) {
      Files.delete(target);
      throw e;
    }
  }
}
