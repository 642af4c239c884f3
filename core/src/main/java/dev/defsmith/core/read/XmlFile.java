package dev.defsmith.core.read;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.core.xml.Element;
import java.util.List;

/**
 * One file as read.
 *
 * @param items its defs with their full ids, its operations, its rules, or its translations
 * @param hasOthersIds whether any def has an id that is not of its own mod
 * @param content what was parsed
 * @param settled whether any later edit of the file is sure to change its stamp
 * @param nanos how long reading took
 */
public record XmlFile(
    ModFile file,
    Holds holds,
    List<Element> items,
    boolean hasOthersIds,
    ShortIds shortIds,
    List<Diagnostic> diagnostics,
    byte[] content,
    boolean settled,
    long nanos) {
  /** What the items are. */
  public enum Holds {
    DEFS,
    OPERATIONS,
    RULES,
    TEXTS
  }
}
