package dev.defsmith.core.xpath;

import java.util.Random;

/** Trees and paths over so few names and values that they often match. */
record RandomXml(Random random) {
  String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  String value() {
    return oneOf("1", "2", "x", "1.0");
  }

  private String name() {
    return oneOf("a", "b");
  }

  String element(int depth) {
    String name = name();
    StringBuilder xml = new StringBuilder("<" + name + oneOf("", " k='" + value() + "'") + ">");
    int children = depth == 0 ? 0 : random.nextInt(4);
    for (int i = 0; i < children; i++) {
      xml.append(element(depth - 1));
    }
    return xml + (children == 0 ? oneOf("", value(), value()) : "") + "</" + name + ">";
  }

  String path() {
    return switch (random.nextInt(10)) {
      case 0 -> branch() + " | " + branch();
      case 1 -> "(" + branch() + " | " + branch() + ")" + oneOf("[2]", "/a", "[@k]/b", "[last()]");
      default -> branch();
    };
  }

  private String branch() {
    StringBuilder path =
        new StringBuilder(oneOf("Defs/", "/Defs/", "*/", "//", "Defs//", "Defs[a]/", "./Defs/"));
    path.append(step(2));
    for (int i = random.nextInt(3); i > 0; i--) {
      path.append(oneOf("/", "/", "//"))
          .append(
              random.nextInt(6) == 0
                  ? oneOf(
                      "..", ".", "following-sibling::a[1]", "preceding-sibling::*[1]", "self::a")
                  : step(1));
    }
    return path + oneOf("", "", "", "/text()", "/@k");
  }

  String step(int depth) {
    StringBuilder step = new StringBuilder(oneOf(name(), name(), "*"));
    for (int i = depth < 0 ? 0 : random.nextInt(3); i > 0; i--) {
      step.append('[')
          .append(
              random.nextInt(5) == 0
                  ? oneOf("1", "2", "last()", "position() > 1")
                  : condition(depth - 1))
          .append(']');
    }
    return step.toString();
  }

  private String text(String subject) {
    return oneOf(
            "string(#)",
            "name(#)",
            "local-name()",
            "upper-case(#)",
            "lower-case(upper-case(#))",
            "normalize-space(#)",
            "translate(#, '21.2', '1x')",
            "substring(#, 2)",
            "substring(#, 0.5, 1.5)",
            "substring(#, number(@k), 2)",
            "substring(#, -1, 1 div 0)",
            "substring-before(#, '.')",
            "substring-after(#, '1')",
            "substring-after(#, '')",
            "'1'")
        .replace("#", subject);
  }

  private String number(String subject) {
    return oneOf(
            "count(#)",
            "number(#)",
            "string-length(#)",
            "string-length()",
            "(#) + 1 * 2",
            "3 - (#) - 1",
            "-(#) + 3",
            "4 div (#) mod 3",
            "position()",
            "last() - 1",
            "1",
            "2")
        .replace("#", subject);
  }

  private String condition(int depth) {
    String subject =
        oneOf("@k", "@k", name(), ".", "text()", "a/b", ".//@k", "../b", step(depth - 1));
    String literal = "'" + value() + "'";
    return switch (random.nextInt(depth < 0 ? 13 : 18)) {
      case 0, 1, 2 -> subject + " = " + literal;
      case 3 -> literal + "=" + subject;
      case 4 -> subject + oneOf("=", "!=", ">", "<=") + "1";
      case 5 -> oneOf("contains(", "starts-with(", "ends-with(") + subject + ", " + literal + ")";
      case 6 -> subject;
      case 7 -> subject + " != " + literal;
      case 8 -> oneOf("count(*) = 2", "../@k = @k", "@k='1' or 'x'", "string-length(.) > 1");
      case 9 -> text(subject) + oneOf(" = ", " != ") + oneOf(literal, "''", text("@k"), "@k");
      case 10 -> number(subject) + oneOf(" = ", " != ", " < ", " >= ") + oneOf(number("@k"), "a");
      case 11 ->
          oneOf(
              number(subject),
              text(subject),
              "empty(" + subject + ")",
              "not(" + subject + ")",
              "true()");
      case 12 -> oneOf("contains(", "ends-with(") + text(subject) + ", " + text("b") + ")";
      case 13 -> "not(" + condition(depth - 1) + ")";
      case 14 -> condition(depth - 1) + " and " + condition(depth - 1);
      default -> "(" + condition(depth - 1) + " or " + condition(depth - 1) + ")";
    };
  }
}
