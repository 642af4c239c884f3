package dev.defsmith.core.patch;

/** Spells out operations for tests. */
final class Ops {
  private Ops() {}

  /** A file with each operation on a line of its own, the first on line 2. */
  static String patch(String... operations) {
    return "<Patch>\n" + String.join("\n", operations) + "\n</Patch>";
  }

  static String op(String kind, String xpath, String rest) {
    return op(kind, "<xpath>" + xpath + "</xpath>" + rest);
  }

  static String op(String kind, String fields) {
    return "<Operation Class='PatchOperation" + kind + "'>" + fields + "</Operation>";
  }

  static String value(String xml) {
    return "<value>" + xml + "</value>";
  }

  /** The operation under another tag, such as {@code match}. */
  static String as(String tag, String operation) {
    return operation
        .replaceFirst("^<Operation", "<" + tag)
        .replaceFirst("</Operation>$", "</" + tag + ">");
  }

  static String sequence(String... steps) {
    StringBuilder items = new StringBuilder();
    for (String step : steps) {
      items.append('\n').append(as("li", step));
    }
    return op("Sequence", "<operations>" + items + "</operations>");
  }
}
