package dev.defsmith.core.bind;

import dev.defsmith.core.diagnostic.Code;

/** What can be wrong with the content of a resolved def. */
public enum BindFault implements Code {
  UNKNOWN_FIELD,
  TOO_MANY_ERRORS,
  MISPLACED_FIELD,
  DUPLICATE_FIELD,
  MISSING_FIELD,
  UNEXPECTED_CONTENT,
  BAD_VALUE,
  OUT_OF_RANGE,
  DUPLICATE_MAP_KEY,
  UNKNOWN_REFERENCE,
  AMBIGUOUS_REFERENCE,
  WRONG_REFERENCE_TYPE,
  BAD_DEF_KEY,
  CHECK_FAILED,
  DEF_CODE_FAILED
}
