package dev.defsmith.core.inherit;

import dev.defsmith.core.diagnostic.Code;

/** Faults in parents, keys and the identity of defs. */
public enum InheritFault implements Code {
  MISSING_PARENT,
  AMBIGUOUS_PARENT,
  PARENT_CYCLE,
  INHERITANCE_TOO_LARGE,
  DUPLICATE_NAME,
  DUPLICATE_DEF,
  MISSING_ID,
  BAD_ID,
  BAD_FLAG,
  UNKNOWN_KEY,
  IGNORED_INHERIT,
  LOST_CDATA
}
