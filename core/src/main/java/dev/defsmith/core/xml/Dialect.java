package dev.defsmith.core.xml;

import com.google.common.collect.ImmutableSet;
import dev.defsmith.core.diagnostic.Severity;

/** Which rules a load follows where Defsmith and RimWorld differ. */
public enum Dialect {
  DEFSMITH,
  /** What the game does, quirks included. A load stops after inheritance and runs no code. */
  RIMWORLD;

  /** Fields whose children RimWorld appends, whatever they are called. */
  public static final ImmutableSet<String> RIMWORLD_LISTS =
      ImmutableSet.of(
          "descriptionHyperlinks",
          "forcedTraits",
          "disallowedTraitsWithDegree",
          "agreeableTraits",
          "disagreeableTraits",
          "nullifyingTraitDegrees");

  /** For markup that has no effect: Defsmith refuses it, while the game passes over it. */
  public Severity severityOfIgnored() {
    return this == RIMWORLD ? Severity.WARNING : Severity.ERROR;
  }
}
