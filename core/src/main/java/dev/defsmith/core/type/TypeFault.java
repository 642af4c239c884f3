package dev.defsmith.core.type;

import dev.defsmith.core.diagnostic.Code;

/** What can be wrong with the name of a class, or with the class. */
public enum TypeFault implements Code {
  UNKNOWN_DEF_TYPE,
  UNKNOWN_CLASS,
  AMBIGUOUS_CLASS,
  WRONG_CLASS,
  MISSING_CLASS,
  BAD_DEF_CLASS
}
