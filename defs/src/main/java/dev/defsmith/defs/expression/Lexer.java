package dev.defsmith.defs.expression;

import dev.defsmith.schemas.model.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts an expression into tokens. Operators get their one canonical spelling here. */
final class Lexer {
  enum Kind {
    NUMBER,
    DICE,
    NAME,
    SYMBOL,
    END
  }

  /** {@code spaced} says whether a blank stands before it. */
  record Token(Kind kind, String text, int offset, boolean spaced) {
    boolean is(String symbol) {
      return kind == Kind.SYMBOL && text.equals(symbol);
    }
  }

  private final Place place;
  private final String text;
  private int at;

  private Lexer(Place place) {
    this.place = place;
    this.text = place.text().text();
  }

  static List<Token> tokens(Place place) {
    Lexer lexer = new Lexer(place);
    List<Token> tokens = new ArrayList<>();
    do {
      tokens.add(lexer.next());
    } while (tokens.get(tokens.size() - 1).kind() != Kind.END);
    return tokens;
  }

  private Token next() {
    int before = at;
    while (isBlank(peek(0))) {
      at++;
    }
    int start = at;
    Kind kind = at == text.length() ? Kind.END : scan();
    String word = text.substring(start, at);
    String symbol = word.length() <= "and".length() ? symbol(word) : null;
    return new Token(
        symbol == null ? kind : Kind.SYMBOL, symbol == null ? word : symbol, start, start > before);
  }

  /** The canonical spelling, if the word is a symbol. */
  private static @Nullable String symbol(String word) {
    return switch (word) {
      case "+", "-", "*", "/", "(", ")", ",", ".", "<", ">", "<=", ">=", "==", "!=" -> word;
      case "lt" -> "<";
      case "le" -> "<=";
      case "gt" -> ">";
      case "ge" -> ">=";
      case "eq" -> "==";
      case "ne" -> "!=";
      case "and", "&&" -> "and";
      case "or", "||" -> "or";
      case "not", "!" -> "not";
      default -> null;
    };
  }

  private Kind scan() {
    if (isDigit(0) || (peek(0) == '.' && isDigit(1))) {
      return number();
    } else if (peek(0) == '%' || startsName(0)) {
      name();
      return Kind.NAME;
    }
    int length =
        (peek(1) == '=' && "<>=!".indexOf(peek(0)) >= 0) || peek(0) == '&' || peek(0) == '|'
            ? 2
            : 1;
    if (at + length <= text.length() && symbol(text.substring(at, at + length)) != null) {
      at += length;
      return Kind.SYMBOL;
    }
    String help =
        switch (peek(0)) {
          case '=' -> "compare with ==";
          case '\u00D7' -> "multiply with *";
          case '\'', '"' -> "write the name without quotes";
          case '^' -> "write pow(a, b)";
          case '?' -> "write if(condition, a, b)";
          case '~' -> "write random(low, high) or dice such as 1d6";
          case '\u2212', '\u2013', '\u2014' -> "type the minus sign as a plain hyphen";
          default -> "";
        };
    String found = Character.toString(text.codePointAt(at));
    throw place
        .at(at)
        .fault(ExpressionCode.EXPRESSION_SYNTAX, "an expression cannot contain " + found, help);
  }

  private Kind number() {
    digits();
    if (peek(0) == 'd' && isDigit(1)) {
      at++;
      digits();
      return Kind.DICE;
    }
    if (peek(0) == '.') {
      at++;
      digits();
    }
    int sign = peek(1) == '-' || peek(1) == '+' ? 1 : 0;
    if ((peek(0) == 'e' || peek(0) == 'E') && isDigit(1 + sign)) {
      at += 1 + sign;
      digits();
    }
    return Kind.NUMBER;
  }

  private void name() {
    if (text.charAt(at++) == '%' && peek(0) != '.') {
      return;
    }
    while (Names.isPart(peek(0))
        || (peek(0) == '.' && startsName(1))
        || (peek(0) == '-' && Character.isLetter(peek(-1)) && Character.isLetter(peek(1)))) {
      at++;
    }
  }

  private void digits() {
    while (isDigit(0)) {
      at++;
    }
  }

  private static boolean isBlank(char c) {
    return (c <= ' ' || c > '~') && (Character.isWhitespace(c) || Character.isSpaceChar(c));
  }

  private boolean startsName(int ahead) {
    return Names.isPart(peek(ahead)) && !Character.isDigit(peek(ahead));
  }

  private boolean isDigit(int ahead) {
    return peek(ahead) >= '0' && peek(ahead) <= '9';
  }

  private char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : '\0';
  }
}
