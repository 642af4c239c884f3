package dev.defsmith.schemas;

import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;

/**
 * What every def has. Its fields are written directly in the def's element.
 *
 * @param id the full id
 * @param formerIds ids that the def once had, by which old saves still find it
 * @param extendedData what any mod has attached, at most one item per class
 */
public record DefHeader(
    @XmlAttribute @DefRequired String id, List<String> formerIds, List<ExtendedData> extendedData) {

  /** The header of a def that is made in code. */
  public static DefHeader of(String id) {
    return new DefHeader(id, List.of(), List.of());
  }

  /** The id without its mod. */
  public String shortId() {
    return id.substring(id.lastIndexOf('.') + 1);
  }
}
