package dev.defsmith.core.assist;

import dev.defsmith.core.xml.Element;
import java.util.List;

/** What an element or attribute at some place can hold. By default, that is nothing known. */
interface Slot {
  Slot NONE = new Slot() {};

  default Slot child(Element child) {
    return NONE;
  }

  default Slot attribute(String name) {
    return NONE;
  }

  default void offerElements(Offers offers) {}

  default void offerAttributes(Offers offers) {}

  default void offerValues(Offers offers) {}

  /** The defs that a word means, as this slot's text or as the name of a child. */
  default List<Element> defsNamed(String word) {
    return List.of();
  }

  /** What the element or attribute is for, in paragraphs. */
  default List<String> about() {
    return List.of();
  }
}
