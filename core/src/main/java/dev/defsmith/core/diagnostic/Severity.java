package dev.defsmith.core.diagnostic;

/** How much a diagnostic matters. Only an error stops a load. */
public enum Severity {
  ERROR,
  WARNING,
  NOTE
}
