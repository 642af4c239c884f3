package dev.defsmith.core.mod;

import dev.defsmith.core.xml.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A folder that is listed once, when first asked, and sorts and finds names alike on every OS. */
final class Folder implements Entry {
  /** The name of the one entry of a folder that cannot be listed. */
  static final String ITSELF = ".";

  private final String name;
  private final String location;
  private final Object identity;
  private final Supplier<List<Entry>> lister;
  private @Nullable SortedMap<String, Entry> sorted;

  /**
   * @param identity equal for all routes to one folder, of which links make several
   */
  Folder(String name, String location, Object identity, Supplier<List<Entry>> lister) {
    this.name = name;
    this.location = location;
    this.identity = identity;
    this.lister = lister;
  }

  /** A folder of the given entries that stands in the place of another entry. */
  static Folder of(Entry place, List<Entry> entries) {
    return new Folder(place.name(), place.location(), new Object(), () -> entries);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String location() {
    return location;
  }

  Object identity() {
    return identity;
  }

  /** The entries without litter, in the order of NTFS, which is the order that RimWorld sees. */
  List<Entry> entries(Dialect dialect) {
    List<Entry> entries = new ArrayList<>();
    for (Entry entry : sorted().values()) {
      if (entry.isNamed(ITSELF) || !entry.isLitter(dialect)) {
        entries.add(entry);
      }
    }
    return entries;
  }

  /** The first entry of that name in any letter case. */
  @Nullable Entry find(String name) {
    List<Entry> all = findAll(name);
    return all.isEmpty() ? null : all.get(0);
  }

  /** The entries of that name in any letter case. Only some file systems allow several. */
  List<Entry> findAll(String name) {
    String key = FileNames.fold(name);
    return new ArrayList<>(sorted().subMap(key + '\0', key + '\1').values());
  }

  private synchronized SortedMap<String, Entry> sorted() {
    if (sorted == null) {
      sorted = new TreeMap<>();
      for (Entry entry : lister.get()) {
        sorted.put(FileNames.fold(entry.name()) + '\0' + entry.name(), entry);
      }
    }
    return sorted;
  }
}
