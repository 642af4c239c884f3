package dev.defsmith.defs.save;

import com.google.common.primitives.Ints;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Checksum;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.XmlReader;
import java.util.List;
import java.util.Objects;

/** The parts of a save's document. Reading one checks all that can be checked without content. */
record SaveFile(int format, List<SavedMod> mods, Element world) {
  static SaveFile read(String name, byte[] bytes) {
    if (bytes.length == 0) {
      throw SaveException.damaged(new Source("", name).origin(), "it is empty");
    }
    Diagnostics faults = new Diagnostics();
    Element root = XmlReader.verbatim().read("", name, bytes, faults);
    if (root == null) {
      throw SaveException.damaged(faults);
    } else if (!root.name().equals("Save")) {
      throw new SaveException(
          SaveCode.SAVE_DAMAGED
              .error(root.origin(), "this is no save: it holds <" + root.name() + ">")
              .withHelp("choose a file that the game has saved"));
    }
    int format = format(root);
    Element mods = root.child("Mods");
    Element world = root.child("World");
    if (mods == null || world == null || root.childCount() != 2) {
      throw SaveException.damaged(root.origin(), "<Save> must hold <Mods> and <World>");
    }
    verify(root, world);
    return new SaveFile(
        format,
        Escapes.unescape(mods).elements().stream().map(SaveFile::mod).toList(),
        Escapes.unescape(world));
  }

  byte[] toBytes() {
    WorldWriter writer = new WorldWriter();
    writer.add(world);
    return writer.finish(format, mods).get();
  }

  private static int format(Element root) {
    Integer format = Ints.tryParse(Objects.toString(root.value("Format"), ""));
    if (format == null || format < 1) {
      throw SaveException.damaged(root.origin(), "<Save> does not give its Format");
    } else if (format > Save.FORMAT) {
      throw new SaveException(
          SaveCode.SAVE_TOO_NEW
              .error(
                  root.origin(),
                  "this save has format "
                      + format
                      + ", and this game reads up to format "
                      + Save.FORMAT)
              .withHelp("update the game"));
    }
    return format;
  }

  private static void verify(Element root, Element world) {
    Attribute checksum = root.attribute("Checksum");
    if (checksum != null && !checksum.text().equals(Checksum.of(List.of(world)))) {
      throw new SaveException(
          SaveCode.SAVE_DAMAGED
              .error(checksum.origin(), "this save is damaged: it has changed since it was written")
              .withHelp("load a backup or an earlier save; if you edited it, delete its Checksum"));
    }
  }

  private static SavedMod mod(Element mod) {
    String id = mod.value("Id");
    if (id == null) {
      throw SaveException.damaged(mod.origin(), "a mod has no Id");
    }
    return new SavedMod(
        id, Objects.toString(mod.value("Name"), id), Objects.toString(mod.value("Version"), ""));
  }
}
