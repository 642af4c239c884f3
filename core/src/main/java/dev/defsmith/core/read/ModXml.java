package dev.defsmith.core.read;

import com.google.common.collect.Maps;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.read.XmlFile.Holds;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.XmlReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The XML files of all mods as read, in processing order. */
public record ModXml(List<XmlFile> files) {
  private static final List<Kind> KINDS =
      List.of(Kind.DEFS, Kind.PATCHES, Kind.SCENARIOS, Kind.RULES, Kind.LOOSE_XML);

  /** The files that {@link #read} reads. */
  public static List<ModFile> filesOf(List<Mod> mods) {
    List<ModFile> files = new ArrayList<>();
    for (Mod mod : mods) {
      for (Kind kind : KINDS) {
        files.addAll(mod.files(kind));
      }
    }
    return files;
  }

  /**
   * @param earlier files to keep where their content is the same
   * @param unsaved text to take in place of files, by their absolute paths
   * @param done told of each file, on any thread
   */
  public static ModXml read(
      List<ModFile> files,
      Ids ids,
      List<XmlFile> earlier,
      Map<Path, String> unsaved,
      Consumer<ModFile> done,
      Diagnostics diagnostics) {
    Map<String, XmlFile> known = Maps.newHashMapWithExpectedSize(earlier.size());
    earlier.forEach(file -> known.put(file.file().name(), file));
    List<XmlFile> read =
        Parallel.mapWith(
            files,
            () -> {
              XmlReader reader = new XmlReader(ids.dialect());
              return file -> {
                String text =
                    unsaved.isEmpty()
                        ? null
                        : unsaved.get(Path.of(file.name()).toAbsolutePath().normalize());
                XmlFile result =
                    new FileReader(file, ids, reader).read(known.get(file.name()), text);
                done.accept(file);
                return result;
              };
            });
    read.forEach(file -> diagnostics.addAll(file.diagnostics()));
    return new ModXml(read);
  }

  public List<XmlFile> patchFiles() {
    return files.stream().filter(file -> file.holds() == Holds.OPERATIONS).toList();
  }

  /** All defs, all operations or all rules, in processing order. */
  public List<Element> items(Holds holds) {
    List<Element> items = new ArrayList<>();
    for (XmlFile file : files) {
      if (file.holds() == holds) {
        items.addAll(file.items());
      }
    }
    return items;
  }
}
