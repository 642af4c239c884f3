package dev.defsmith.core.aspect;

import dev.defsmith.core.diagnostic.Code;

/** Faults in how a def puts aspects together. */
public enum AspectCode implements Code {
  ASPECT_MISPLACED,
  ASPECT_CYCLE
}
