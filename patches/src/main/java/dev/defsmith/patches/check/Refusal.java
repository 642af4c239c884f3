package dev.defsmith.patches.check;

import java.util.Collection;
import java.util.List;

/** Ends the check of one patch at its first fault. It never leaves this package. */
final class Refusal extends Exception {
  private final PatchFault.Kind kind;
  private final String reason;
  private final String help;
  private final String missing;
  private final List<String> candidates;

  Refusal(PatchFault.Kind kind, String reason, String help) {
    this(kind, reason, help, "", List.of());
  }

  private Refusal(
      PatchFault.Kind kind, String reason, String help, String missing, List<String> candidates) {
    super(reason, null, false, false);
    this.kind = kind;
    this.reason = reason;
    this.help = help;
    this.missing = missing;
    this.candidates = candidates;
  }

  static Refusal missingClass(String name) {
    return new Refusal(
        PatchFault.Kind.MISSING_CLASS,
        "there is no class " + name,
        "check the name, and that this mod depends on the one that holds the class",
        name,
        List.of());
  }

  static Refusal missingMember(String reason, String name, Collection<String> declared) {
    String help = "the names to choose from are: " + String.join(", ", declared);
    return new Refusal(
        PatchFault.Kind.MISSING_MEMBER,
        reason,
        declared.isEmpty() ? "check the name of the class" : help,
        name,
        List.copyOf(declared));
  }

  /** For a class that the JVM would not load or link. */
  static Refusal unloadable(String name, Throwable failure) {
    Throwable cause = failure.getCause() != null ? failure.getCause() : failure;
    if (cause instanceof ClassNotFoundException) {
      return missingClass(String.valueOf(cause.getMessage()));
    }
    String reason = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    return new Refusal(
        PatchFault.Kind.UNLOADABLE,
        name + " cannot be loaded: " + reason,
        "compile the mod again, against this version of the game and its dependencies");
  }

  PatchFault at(Place place) {
    return new PatchFault(kind, place, reason, help, missing, candidates);
  }
}
