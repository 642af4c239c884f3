package dev.defsmith.core.xpath;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Adds the fix to those of Saxon's complaints that designers meet most. */
final class XPathAdvice {
  private static final Pattern UNKNOWN_FUNCTION =
      Pattern.compile("function named Q\\{[^}]*+}([^(]++)\\(\\)");
  private static final String COMPARE =
      "compare with = < > in place of eq lt gt, or convert with number(x)";
  private static final Map<String, String> FIXES =
      ImmutableMap.of(
          "Cannot convert string",
          "some value is no number; number(x) gives NaN for it, or test x castable as xs:double",
          "A sequence of more than one item",
          "a path has several matches; pick one with [1], or write every $x in path satisfies ...",
          "<eof>",
          "the expression ends too early; look for a missing value, ] or )",
          "Invalid character '&'",
          "write and in place of &&",
          "Unexpected token \"=\"",
          "compare with a single =",
          " compare xs:",
          COMPARE,
          "not comparable (xs:untypedAtomic",
          COMPARE);

  private XPathAdvice() {}

  static RuntimeException on(RuntimeException failure) {
    if (!(failure instanceof XPathException fault) || !fault.help().isEmpty()) {
      return failure;
    }
    String message = String.valueOf(fault.getMessage());
    Matcher unknown = UNKNOWN_FUNCTION.matcher(message);
    if (unknown.find()) {
      return Functions31.refuse(unknown.group(1));
    }
    for (Map.Entry<String, String> fix : FIXES.entrySet()) {
      if (message.contains(fix.getKey())) {
        return new XPathException(message, fix.getValue());
      }
    }
    return fault;
  }
}
