package dev.defsmith.schemas.model;

import java.util.List;

/** A value that one text gives with no help from other defs or from a mod's code. */
public sealed interface Scalar extends Shape permits Flag, Whole, Decimal, Chars, Choice, Range {
  Object parse(String text) throws BadText;

  /** The text that parses to the value. */
  default String print(Object value) {
    return value.toString();
  }

  /** The texts to offer, if there are only a few. */
  default List<String> choices() {
    return List.of();
  }
}
