package dev.defsmith.core.xml;

/** Which rules a load follows where Defsmith and RimWorld differ. */
public enum Dialect {
  DEFSMITH,
  /** What the game does, quirks included. A load stops after inheritance and runs no code. */
  RIMWORLD
}
