package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.XmlReader;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds and reads the entries of one mod, and reports what stands in the way. */
record ModReader(String mod, Dialect dialect, Diagnostics out) {
  /** A reader for looking ahead, which reports to nobody. */
  static ModReader silent(Dialect dialect) {
    return new ModReader("", dialect, new Diagnostics());
  }

  boolean isRimWorld() {
    return dialect == Dialect.RIMWORLD;
  }

  @Nullable Folder folder(@Nullable Folder parent, String name) {
    return find(parent, name) instanceof Folder folder ? folder : null;
  }

  Entry.@Nullable File file(@Nullable Folder parent, String name) {
    return find(parent, name) instanceof Entry.File file ? file : null;
  }

  /** Letter case does not decide what is found, so that a mod loads alike on every OS. */
  private @Nullable Entry find(@Nullable Folder parent, String name) {
    List<Entry> found = parent == null ? List.of() : parent.findAll(name);
    if (found.isEmpty()) {
      return null;
    }
    Entry first = found.get(0);
    found.subList(1, found.size()).forEach(other -> clash(other, first));
    if (first instanceof Entry.Refused refused) {
      out.add(refused.diagnostic(mod));
    } else if (!first.name().equals(FileNames.composed(name))
        && !(isRimWorld() && first instanceof Entry.File)) {
      String message = first.name() + " is read as " + name + ", but its letter case differs";
      out.add(
          ModFault.LETTER_CASE
              .warning(first.origin(mod), message)
              .withHelp("rename it to " + name));
    }
    return first;
  }

  void clash(Entry unread, Entry read) {
    String message =
        unread.name() + " is not read: it differs from " + read.name() + " only in letter case";
    out.add(
        ModFault.CASE_CLASH
            .in(dialect, unread.origin(mod), message)
            .withHelp("rename or merge one of them; Windows and macOS cannot hold both"));
  }

  /** The root element, or null if there is no file or a fault was reported. */
  @Nullable Element xml(Entry.@Nullable File file) {
    byte[] bytes = file == null ? null : bytes(file);
    return file == null || bytes == null
        ? null
        : XmlReader.read(mod, file.location(), bytes, dialect, out);
  }

  /** Null if a fault was reported. */
  byte @Nullable [] bytes(Entry.File file) {
    try {
      return file.blob().read();
    } catch (IOException e) {
      out.add(Disk.unreadable(file.name(), file.location(), Disk.reason(e)).diagnostic(mod));
      return null;
    }
  }

  Entry.@Nullable File about(Folder root) {
    return file(folder(root, Layout.ABOUT), Layout.ABOUT_XML);
  }
}
