package dev.defsmith.core.validate;

import dev.defsmith.core.diagnostic.Code;

/** What the XSD finds that the binder does not. */
public enum SchemaFault implements Code {
  PATTERN_MISMATCH,
  SCHEMA_VIOLATION
}
