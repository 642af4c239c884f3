package dev.defsmith.core.code;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;

/** Puts into words why the JVM would not load a mod's class. */
final class Unloadable {
  static final String MISSING_HELP =
      "check the name; if it is another mod's, add that mod to <modDependencies> or mark this class @RequiresMod;"
          + " if it is a library's, put the library in Libs/";

  private Unloadable() {}

  static Diagnostic diagnostic(Origin origin, String className, Throwable failure) {
    Throwable cause = failure.getCause() != null ? failure.getCause() : failure;
    if (cause instanceof ClassNotFoundException) {
      return CodeFault.UNLOADABLE_CLASS
          .error(
              origin, className + " needs the class " + cause.getMessage() + ", which is missing")
          .withHelp(MISSING_HELP);
    }
    String reason = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    return CodeFault.UNLOADABLE_CLASS
        .error(origin, className + " cannot be loaded: " + reason)
        .withHelp("compile the mod again, against this version of the game and its dependencies");
  }
}
