package dev.defsmith.schemas.model;

/** How numbers are written, and the slips that people make in writing them. */
final class Numerals {
  private Numerals() {}

  static boolean isWhole(String text) {
    int start = afterSign(text, 0);
    return start < text.length() && afterDigits(text, start) == text.length();
  }

  /** Digits with an optional sign, point and exponent. */
  static boolean isDecimal(String text) {
    int start = afterSign(text, 0);
    int end = afterDigits(text, start);
    int digits = end - start;
    if (end < text.length() && text.charAt(end) == '.') {
      end = afterDigits(text, end + 1);
      digits = end - start - 1;
    }
    if (end == text.length() || digits == 0) {
      return digits > 0;
    }
    return Character.toLowerCase(text.charAt(end)) == 'e' && isWhole(text.substring(end + 1));
  }

  /** The fix for a text that is not a number, or empty if none is known. */
  static String help(String text, boolean whole) {
    if (text.length() > 40) {
      return "";
    }
    String plain = text.replaceAll("[,_'\\h]", "");
    boolean grouped = text.matches("[+-]?[1-9]\\d{0,2}([,_'\\h]\\d{3})+(\\.\\d+)?");
    String pointed = text.replace(',', '.');
    if (grouped) {
      return !whole && isDecimal(pointed)
          ? "write " + pointed + " for a fraction, or " + plain + " with no separator"
          : "write " + plain + ", with no separator";
    }
    if (isDecimal(pointed)) {
      return whole ? rounded(pointed) : "write " + pointed + ", with a decimal point";
    }
    String dashed = text.replaceFirst("^[\\p{Pd}\u2212]", "-");
    if (isDecimal(dashed)) {
      return "write " + dashed + ", with a plain hyphen as the minus sign";
    }
    if (text.matches("(?i)[+-]?inf(inity)?")) {
      return whole ? "" : "write INF or -INF";
    }
    String bare = text.replaceFirst("\\h*[%\\p{L}]+$", "");
    if (!isDecimal(bare)) {
      return text.contains("~") ? "this field takes one number, not a range" : "";
    }
    return text.endsWith("%") && !whole
        ? "write the number alone: " + text + " is " + Words.number(Double.parseDouble(bare) / 100)
        : "write the number alone: " + bare;
  }

  private static String rounded(String decimal) {
    double value = Double.parseDouble(decimal);
    String down = Words.number(Math.floor(value));
    return "write "
        + (value == Math.floor(value) ? down : down + " or " + Words.number(Math.ceil(value)));
  }

  private static int afterSign(String text, int at) {
    return at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
  }

  private static int afterDigits(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at;
  }
}
