package dev.defsmith.core.xpath;

import com.google.common.collect.ImmutableSetMultimap;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.xml.Dialect;
import java.util.Set;

/** The functions that a patch may call. None reads a file, an address or the environment. */
final class Functions {
  static final String REFERS_TO = "refers-to";

  /** Stands for two arguments or more. */
  private static final int MANY = -1;

  /** By the number of arguments that they take. */
  private static final ImmutableSetMultimap<Integer, String> XPATH_1 =
      ImmutableSetMultimap.<Integer, String>builder()
          .putAll(0, "false", "last", "position", "true")
          .putAll(0, "local-name", "name", "normalize-space", "number", "string", "string-length")
          .putAll(1, "local-name", "name", "normalize-space", "number", "string", "string-length")
          .putAll(1, "boolean", "ceiling", "count", "floor", "not", "round", "sum")
          .putAll(2, "contains", "starts-with", "substring", "substring-after", "substring-before")
          .putAll(3, "substring", "translate")
          .putAll(MANY, "concat")
          .build();

  private static final ImmutableSetMultimap<Integer, String> DEFSMITH =
      ImmutableSetMultimap.<Integer, String>builder()
          .putAll(XPATH_1)
          .putAll(1, "abs", "avg", "empty", "exists", "lower-case", "max", "min", "upper-case")
          .putAll(2, REFERS_TO, "ends-with")
          .build();

  private Functions() {}

  static Set<String> all() {
    return DEFSMITH.inverse().keySet();
  }

  static Plain.Sort result(String function) {
    return switch (function) {
      case "boolean", "contains", "empty", "ends-with", "exists", "false", "not" ->
          Plain.Sort.TRUTH;
      case "starts-with", "true", REFERS_TO -> Plain.Sort.TRUTH;
      case "abs", "avg", "ceiling", "count", "floor", "last", "max", "min" -> Plain.Sort.NUMBER;
      case "number", "position", "round", "string-length", "sum" -> Plain.Sort.NUMBER;
      default -> Plain.Sort.TEXT;
    };
  }

  /** Whether a call without arguments is about the context node. */
  static boolean defaultsToSelf(String function) {
    return XPATH_1.containsEntry(0, function) && XPATH_1.containsEntry(1, function);
  }

  static void check(String function, int arguments, Dialect dialect) {
    ImmutableSetMultimap<Integer, String> known = dialect == Dialect.RIMWORLD ? XPATH_1 : DEFSMITH;
    if (known.containsEntry(arguments, function)
        || (arguments >= 2 && known.containsEntry(MANY, function))) {
      return;
    } else if (known.containsValue(function)) {
      throw new XPathException(
          function + "() cannot take " + arguments + (arguments == 1 ? " argument" : " arguments"),
          "correct the call");
    }
    throw new XPathException(
        function + "() is not a function that patches can use",
        Suggestions.closest(function, known.values())
            .map(f -> "did you mean " + f + "()?")
            .orElse(""));
  }
}
