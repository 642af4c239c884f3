package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Code;

/** Faults in XML patches. */
public enum PatchFault implements Code {
  NO_MATCH,
  PATCH_FAILED,
  BAD_XPATH,
  BAD_OPERATION,
  UNKNOWN_OPERATION,
  WRONG_TARGET,
  PATCH_TOO_LARGE,
  ALWAYS_TRUE,
  REVERSED_INSERT,
  IGNORED_MAY_REQUIRE
}
