package dev.defsmith.defs.potion;

/** What can set a potion off. A game may use words of its own besides. */
public final class TriggeredBy {
  public static final String DRINKING = "drinking";
  public static final String THROWING = "throwing";
  public static final String STEPPING = "stepping";

  private TriggeredBy() {}
}
