package dev.defsmith.core.read;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.read.XmlFile.Holds;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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
   * @param earlier files to keep where the stamp is the same
   * @param unsaved the content to take in place of a file's, if any
   * @param done told of each file, on any thread
   */
  public static ModXml read(
      List<ModFile> files,
      Ids ids,
      List<XmlFile> earlier,
      Function<ModFile, byte @Nullable []> unsaved,
      Consumer<ModFile> done,
      Diagnostics diagnostics) {
    Map<String, XmlFile> known = new HashMap<>();
    earlier.forEach(file -> known.put(file.file().name(), file));
    List<XmlFile> read =
        Parallel.map(
            files,
            file -> {
              byte[] content = unsaved.apply(file);
              XmlFile result = known.get(file.name());
              if (content != null || result == null || !isUnchanged(result.file(), file)) {
                result = new FileReader(file, ids.dialect(), ids).read(content);
              }
              done.accept(file);
              return result;
            });
    read.forEach(file -> diagnostics.addAll(file.diagnostics()));
    return new ModXml(read);
  }

  private static boolean isUnchanged(ModFile before, ModFile now) {
    return before.stamp().equals(now.stamp()) && before.mod().equals(now.mod());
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
