package dev.defsmith.core.xpath;

import dev.defsmith.schemas.model.Names;

/** Reads the words and signs of an expression. Each method leaves the position past any blanks. */
final class Scanner {
  private final String text;
  private int at;
  private int tokenEnd;

  Scanner(String text) {
    this.text = text;
    moveTo(0);
  }

  int position() {
    return at;
  }

  /** The position just after the last token. */
  int tokenEnd() {
    return tokenEnd;
  }

  String since(int start) {
    return text.substring(start, tokenEnd);
  }

  void moveTo(int position) {
    tokenEnd = position;
    at = position;
    while (at < text.length() && text.charAt(at) <= ' ') {
      at++;
    }
  }

  /** The next character, or zero at the end. */
  char peek() {
    return charAt(at);
  }

  boolean take(char sign) {
    boolean found = peek() == sign;
    if (found) {
      moveTo(at + 1);
    }
    return found;
  }

  boolean take(String sign) {
    boolean found = text.startsWith(sign, at);
    if (found) {
      moveTo(at + sign.length());
    }
    return found;
  }

  boolean takeWord(String word) {
    return text.startsWith(word, at) && !isNamePart(charAt(at + word.length())) && take(word);
  }

  void expect(char sign) {
    if (!take(sign)) {
      throw unexpected(String.valueOf(sign));
    }
  }

  boolean atName() {
    return peek() == '_' || Character.isLetter(peek());
  }

  String name() {
    if (!atName()) {
      throw unexpected("a name");
    }
    int end = at;
    while (isNamePart(charAt(end))) {
      end++;
    }
    return consume(at, end, end);
  }

  boolean atNumber() {
    return isDigit(at) || (peek() == '.' && isDigit(at + 1));
  }

  double number() {
    int end = digitsEnd(at);
    end = charAt(end) == '.' ? digitsEnd(end + 1) : end;
    return Double.parseDouble(consume(at, end, end));
  }

  boolean atLiteral() {
    return peek() == '"' || peek() == '\'';
  }

  String literal() {
    int end = text.indexOf(peek(), at + 1);
    if (end < 0) {
      throw new XPathException("a quote is never closed", "add the closing " + peek());
    }
    return consume(at + 1, end, end + 1);
  }

  XPathException unexpected(String expected) {
    if (at == text.length()) {
      return new XPathException(
          "it ends where " + expected + " must follow",
          text.strip().endsWith("/") ? "remove the last /" : "add " + expected);
    }
    String help =
        switch (peek()) {
          case '“', '”', '‘', '’' -> "type straight quotes, not curly ones";
          case '\\' -> "steps are joined by /";
          case '=' -> "compare with a single =";
          case '&' -> "join conditions with and";
          case '\u00A0' -> "this is a no-break space; type a plain one";
          default -> "patches use the syntax of XPath 1.0, without variables or namespaces";
        };
    String rest =
        text.substring(at, Math.min(text.length(), at + 20)).lines().findFirst().orElse("");
    return new XPathException("expected " + expected + " at: " + rest, help);
  }

  private String consume(int start, int end, int next) {
    moveTo(next);
    return text.substring(start, end);
  }

  private int digitsEnd(int position) {
    while (isDigit(position)) {
      position++;
    }
    return position;
  }

  private boolean isDigit(int position) {
    return charAt(position) >= '0' && charAt(position) <= '9';
  }

  private char charAt(int position) {
    return position < text.length() ? text.charAt(position) : 0;
  }

  private static boolean isNamePart(char c) {
    return (c >= 'a' && c <= 'z') || c == '-' || c == '.' || Names.isPart(c);
  }
}
