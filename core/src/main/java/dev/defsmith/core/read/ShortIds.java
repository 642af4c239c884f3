package dev.defsmith.core.read;

import dev.defsmith.core.read.XmlFile.Holds;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The defs that files hold or patch in, found by the short part of their id. Those of many files
 * are joined without a look at any def, as each reload does it.
 */
public final class ShortIds {
  private final List<Element> defs;

  /** For each def the hash of its short id, and in the lower half its place. Sorted once joined. */
  private final long[] keys;

  private ShortIds(List<Element> defs, long[] keys) {
    this.defs = defs;
    this.keys = keys;
  }

  static ShortIds of(Holds holds, List<Element> items, Ids ids) {
    List<Element> defs = holds == Holds.DEFS ? items : new ArrayList<>(0);
    if (holds == Holds.OPERATIONS) {
      items.forEach(operation -> collect(operation, ids, defs));
    }
    long[] keys = new long[defs.size()];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = firstKey(Ids.shortPart(id(defs.get(i)))) + i;
    }
    return new ShortIds(defs, keys);
  }

  private static void collect(Element operation, Ids ids, List<Element> defs) {
    boolean isValue = operation.name().equals("value");
    for (int i = 0; !operation.isBare() && i < operation.childCount(); i++) {
      if (operation.child(i) instanceof Element part) {
        if (!isValue) {
          collect(part, ids, defs);
        } else if (part.attribute(Ids.ID) != null) {
          defs.add(ids.qualify(part));
        }
      }
    }
  }

  static ShortIds join(List<XmlFile> files) {
    long[] keys = new long[files.stream().mapToInt(file -> file.shortIds().keys.length).sum()];
    List<Element> defs = new ArrayList<>(keys.length);
    for (XmlFile file : files) {
      long[] own = file.shortIds().keys;
      for (int i = 0, first = defs.size(); i < own.length; i++) {
        keys[first + i] = own[i] + first;
      }
      defs.addAll(file.shortIds().defs);
    }
    Arrays.sort(keys);
    return new ShortIds(defs, keys);
  }

  /** Among joined files, the defs of that short id. */
  List<Element> named(String shortId) {
    long first = firstKey(shortId);
    int found = Arrays.binarySearch(keys, first);
    List<Element> named = new ArrayList<>(0);
    for (int i = found < 0 ? ~found : found; i < keys.length && keys[i] >> 32 == first >> 32; i++) {
      Element def = defs.get((int) keys[i]);
      if (Ids.shortPart(id(def)).equals(shortId)) {
        named.add(def);
      }
    }
    return named;
  }

  /** Empty for a def that has none. */
  static String id(Element def) {
    String id = def.value(Ids.ID);
    return id == null ? "" : id;
  }

  private static long firstKey(String shortId) {
    return (long) shortId.hashCode() << 32;
  }
}
