package dev.defsmith.patches.check;

import java.util.List;

/**
 * Why a patch or an accessor cannot be used.
 *
 * @param help the fix
 * @param missing the name of the class or member that was not found, or empty
 * @param candidates for a missing member, the names that its class does declare
 */
public record PatchFault(
    Kind kind, Place place, String message, String help, String missing, List<String> candidates) {

  /** The kinds of fault. */
  public enum Kind {
    MISSING_CLASS,
    MISSING_MEMBER,
    INHERITED_MEMBER,
    SIGNATURE,
    NOT_STATIC,
    AMBIGUOUS,
    UNPATCHABLE,
    UNLOADABLE,
    ORDER_CYCLE
  }

  @Override
  public String toString() {
    return "mod " + place.mod() + ", " + place + ": " + message + "; " + help;
  }
}
