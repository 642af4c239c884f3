package dev.defsmith.core;

/** The steps of preparing content, in order. */
public enum Stage {
  DISCOVER,
  OPEN_JARS,
  READ,
  PATCH,
  INHERIT,
  /** Validating against the XSD, binding, linking, assets, languages and the designers' rules. */
  BIND
}
