package dev.defsmith.defs.expression;

import dev.defsmith.defs.expression.Lexer.Kind;
import dev.defsmith.defs.expression.Lexer.Token;
import java.util.ArrayList;
import java.util.List;

/** Parses {@code min(a, 5) * 2} and {@code (* (min a 5) 2)}, which may be mixed. */
final class Parser {
  private static final int MAX_LENGTH = 2000;
  private static final int MAX_DEPTH = 50;
  private static final int NOT = 3;

  private final Place place;
  private final Scope scope;
  private final List<Token> tokens;
  private int at;
  private int depth;

  private Parser(Place place, Scope scope) {
    this.place = place;
    this.scope = scope;
    this.tokens = Lexer.tokens(place);
  }

  static Syntax parse(Place place, Scope scope) {
    if (place.text().text().length() > MAX_LENGTH) {
      throw place.fault(
          ExpressionCode.EXPRESSION_SYNTAX,
          "an expression can have at most " + MAX_LENGTH + " characters",
          "move parts of it into stats or parameters");
    }
    Parser parser = new Parser(place, scope);
    Syntax syntax = parser.infix(0);
    if (parser.peek(0).kind() != Kind.END) {
      throw parser.unexpected("an operator");
    }
    return syntax;
  }

  private Syntax infix(int above) {
    Syntax left = operand();
    while (precedence(peek(0)) > above) {
      Token operator = take();
      left = apply(operator, List.of(left, infix(precedence(operator))));
    }
    return left;
  }

  private Syntax operand() {
    if (++depth > MAX_DEPTH) {
      throw place
          .at(peek(0).offset())
          .fault(
              ExpressionCode.EXPRESSION_SYNTAX,
              "an expression can nest at most " + MAX_DEPTH + " deep",
              "move parts of it into stats or parameters");
    }
    Syntax syntax;
    if (peek(0).is("-") || peek(0).is("+")) {
      syntax = apply(take(), List.of(operand()));
    } else if (peek(0).is("not")) {
      syntax = apply(take(), List.of(infix(NOT)));
    } else {
      syntax = primary();
    }
    if (peek(0).is(".") && peek(1).kind() == Kind.NAME) {
      take();
      Token member = take();
      syntax = new Syntax.Member(syntax, member.text(), member.offset());
    }
    depth--;
    return syntax;
  }

  private Syntax primary() {
    Token token = peek(0);
    if (token.kind() == Kind.END || (token.kind() == Kind.SYMBOL && !token.is("("))) {
      throw unexpected("a value");
    }
    take();
    return switch (token.kind()) {
      case NUMBER -> literal(token.text(), token);
      case DICE -> dice(token);
      case NAME ->
          startsArguments(token) ? call(token) : new Syntax.Name(token.text(), token.offset());
      default -> closed(startsPrefixForm() ? prefix() : infix(0));
    };
  }

  private Syntax literal(String digits, Token token) {
    return new Syntax.Literal(
        place.at(token.offset()).finite(Double.parseDouble(digits)), token.offset());
  }

  private Syntax dice(Token token) {
    int d = token.text().indexOf('d');
    List<Syntax> arguments =
        List.of(
            literal(token.text().substring(0, d), token),
            literal(token.text().substring(d + 1), token));
    return new Syntax.Application("roll", arguments, token.offset());
  }

  /** In {@code (min power (f %))} the bracket after the variable opens the next argument. */
  private boolean startsArguments(Token name) {
    return peek(0).is("(") && (!peek(0).spaced() || !isValue(name));
  }

  private Syntax call(Token name) {
    take();
    List<Syntax> arguments = new ArrayList<>();
    if (!peek(0).is(")")) {
      arguments.add(infix(0));
      while (peek(0).is(",")) {
        take();
        arguments.add(infix(0));
      }
    }
    return closed(apply(name, arguments));
  }

  private boolean startsPrefixForm() {
    Token head = peek(0);
    Token next = peek(1);
    if (head.kind() != Kind.NAME) {
      return precedence(head) > 0 && next.spaced();
    }
    boolean negative = next.is("-") && !peek(2).spaced();
    return next.spaced() && !isValue(head) && !next.is(")") && (negative || precedence(next) == 0);
  }

  private boolean isValue(Token name) {
    int dot = name.text().indexOf('.');
    String variable = dot < 0 ? name.text() : name.text().substring(0, dot);
    return scope.find(variable) != null || Operators.truth(variable) != null;
  }

  private Syntax prefix() {
    Token head = take();
    List<Syntax> arguments = new ArrayList<>();
    while (!peek(0).is(")") && peek(0).kind() != Kind.END) {
      // Taken as a sign, the minus of (max a - 1 0) would quietly give max(a, -1, 0).
      if ((peek(0).is("-") || peek(0).is("+")) && (peek(1).spaced() || !peek(0).spaced())) {
        throw place
            .at(peek(0).offset())
            .fault(
                ExpressionCode.EXPRESSION_SYNTAX,
                "this " + peek(0).text() + " stands between the arguments of a prefix form",
                "put a calculation in brackets, as in (max (a - 1) 0), and a sign right before its number");
      }
      arguments.add(operand());
    }
    return apply(head, arguments);
  }

  private Syntax closed(Syntax inside) {
    if (!peek(0).is(")")) {
      throw unexpected("a closing )");
    }
    take();
    return inside;
  }

  private static Syntax apply(Token function, List<Syntax> arguments) {
    return new Syntax.Application(function.text(), arguments, function.offset());
  }

  private static int precedence(Token token) {
    return switch (token.kind() == Kind.SYMBOL ? token.text() : "") {
      case "or" -> 1;
      case "and" -> 2;
      case "<", "<=", ">", ">=", "==", "!=" -> NOT + 1;
      case "+", "-" -> NOT + 2;
      case "*", "/" -> NOT + 3;
      default -> 0;
    };
  }

  private ExpressionFault unexpected(String wanted) {
    Token token = peek(0);
    String help = "";
    if (token.text().equals("%")) {
      help =
          "% is the subject; write a percentage as a fraction, such as 0.2, and a remainder as mod(a, b)";
    } else if (token.is(",") && peek(1).kind() == Kind.NUMBER) {
      help =
          "write decimals with a point and no separators, such as 1000.5, and a square as cell(1, 2)";
    } else if (token.kind() == Kind.NAME && at > 0 && peek(-1).kind() == Kind.NUMBER) {
      help = "write the number alone, with no unit or suffix; to multiply, write *";
    }
    String found = token.kind() == Kind.END ? "the expression ends" : "found " + token.text();
    return place
        .at(token.offset())
        .fault(ExpressionCode.EXPRESSION_SYNTAX, "expected " + wanted + ", but " + found, help);
  }

  private Token peek(int ahead) {
    return tokens.get(Math.min(at + ahead, tokens.size() - 1));
  }

  private Token take() {
    return tokens.get(at++);
  }
}
