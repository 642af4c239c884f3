package dev.defsmith.core.assist;

import dev.defsmith.core.read.Ids;

/** A value that must be written in full, and may be known by its last part. */
record Literal(String value, String shortPart) {
  Literal(String value) {
    this(value, Ids.shortPart(value));
  }
}
