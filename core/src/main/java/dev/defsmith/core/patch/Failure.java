package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xpath.Miss;

/** Why an operation failed, told of the innermost one. */
sealed interface Failure {
  /** In a few words. */
  String reason();

  static Failure of(Element operation, String message, String help) {
    return new Known(PatchFault.PATCH_FAILED.error(operation.origin(), message).withHelp(help));
  }

  /** It is put into words after inheritance, when it is known what the parents hold. */
  record NoMatch(Element operation, Miss miss) implements Failure {
    @Override
    public String reason() {
      return new Excused(miss.step()).reason();
    }
  }

  /** A path that matched nothing where a {@code <success>} has the last word. */
  record Excused(String step) implements Failure {
    @Override
    public String reason() {
      return "nothing matches " + step;
    }
  }

  record Known(Diagnostic diagnostic) implements Failure {
    @Override
    public String reason() {
      return diagnostic.message();
    }
  }

  /** Its class is not there, which is already reported. */
  record NoClass(Element operation) implements Failure {
    @Override
    public String reason() {
      return "the class " + operation.value("Class") + " is not available";
    }
  }
}
