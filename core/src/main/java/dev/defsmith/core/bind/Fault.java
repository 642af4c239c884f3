package dev.defsmith.core.bind;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.type.Answer;
import dev.defsmith.core.xml.Node;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A diagnostic that is not yet final, as many defs may share it.
 *
 * @param node what it is about, which tells whether the def inherits it
 * @param help the fix, if finding it costs a search
 */
record Fault(Diagnostic diagnostic, @Nullable Node node, @Nullable Supplier<String> help) {
  static Fault of(Answer.Complaint complaint, Origin origin, @Nullable Node node) {
    return new Fault(complaint.code().error(origin, complaint.message()), node, complaint.help());
  }

  /**
   * What a mod's code threw. An {@link IllegalArgumentException} is its way to refuse a value.
   *
   * @throws VirtualMachineError if that is what was thrown, other than for an endless recursion
   */
  static Fault thrown(Throwable thrown, Class<?> by, Origin origin, @Nullable Node node) {
    if (thrown instanceof VirtualMachineError fatal && !(thrown instanceof StackOverflowError)) {
      throw fatal;
    }
    if (thrown instanceof IllegalArgumentException && thrown.getMessage() != null) {
      return new Fault(BindFault.BAD_VALUE.error(origin, thrown.getMessage()), node, null);
    }
    Diagnostic error =
        BindFault.DEF_CODE_FAILED
            .error(origin, by.getName() + " threw " + thrown)
            .withHelp("if the XML is right, tell the author of that class");
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (frame.getClassName().equals(by.getName())) {
        return new Fault(error.withNote("at " + frame), node, null);
      }
    }
    return new Fault(error, node, null);
  }
}
