package dev.defsmith.defs.expression;

import dev.defsmith.defs.expression.Arithmetic.Kind;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The operators, and the functions that need nothing but numbers. */
final class Operators {
  static final List<String> FUNCTIONS =
      List.of(
          "abs", "ceil", "chance", "clamp", "floor", "if", "max", "min", "mod", "pow", "random",
          "roll", "round", "sqrt");
  private static final int MAX_DICE = 1000;

  private Operators() {}

  static @Nullable Term truth(String word) {
    boolean yes = word.equalsIgnoreCase("true");
    return yes || word.equalsIgnoreCase("false") ? new TruthTerm.Constant(yes) : null;
  }

  /** The term for a call, or null if the name is not one of these. */
  static @Nullable Term compile(String name, Call call) {
    return switch (name) {
      case "+" -> fold(Kind.ADD, call.remaining() == 1 ? Arithmetic.ZERO : call.number(), call);
      case "-" -> fold(Kind.SUB, call.remaining() == 1 ? Arithmetic.ZERO : call.number(), call);
      case "*" -> fold(Kind.MUL, call.number(), call);
      case "/" -> fold(Kind.DIV, call.number(), call);
      case "min", "max" -> fold(kind(name), call.number(), call);
      case "mod", "pow" -> binary(kind(name), call.number(), call);
      case "abs", "floor", "ceil", "round", "sqrt" ->
          Arithmetic.of(kind(name), call.number(), Arithmetic.ZERO, call.place());
      case "clamp" -> binary(Kind.MIN, binary(Kind.MAX, call.number(), call), call);
      case "<" -> compare(call.number(), call.number(), -1, -1);
      case "<=" -> compare(call.number(), call.number(), -1, 0);
      case ">" -> compare(call.number(), call.number(), 1, 1);
      case ">=" -> compare(call.number(), call.number(), 0, 1);
      case "==" -> same(call);
      case "!=" -> not(same(call));
      case "not" -> not(call.truth());
      case "and", "or" -> junction(name.equals("or"), call);
      case "if" -> choice(call.truth(), call.number(), call.number());
      case "roll", "random", "chance" -> random(name, call);
      default -> null;
    };
  }

  private static Kind kind(String name) {
    return Kind.valueOf(name.toUpperCase(Locale.ROOT));
  }

  private static NumberTerm binary(Kind kind, NumberTerm left, Call call) {
    return Arithmetic.of(kind, left, call.number(), call.place());
  }

  private static NumberTerm fold(Kind kind, NumberTerm first, Call call) {
    NumberTerm result = binary(kind, first, call);
    return call.remaining() == 0 ? result : fold(kind, result, call);
  }

  private static TruthTerm compare(NumberTerm left, NumberTerm right, int lowest, int highest) {
    return frame -> {
      int order = Numbers.compare(left.number(frame), right.number(frame));
      return order >= lowest && order <= highest;
    };
  }

  private static TruthTerm same(Call call) {
    Term left = call.any();
    Term right = call.any();
    TruthTerm same = left.sameAs(right);
    if (same == null) {
      throw call.place()
          .fault(
              ExpressionCode.EXPRESSION_TYPE,
              left.type() + " cannot be compared with " + right.type(),
              "");
    }
    return same;
  }

  private static TruthTerm not(TruthTerm term) {
    return frame -> !term.test(frame);
  }

  private static TruthTerm junction(boolean decisive, Call call) {
    TruthTerm left = call.truth();
    TruthTerm right = call.remaining() > 1 ? junction(decisive, call) : call.truth();
    return frame -> left.test(frame) == decisive ? decisive : right.test(frame);
  }

  private static NumberTerm choice(TruthTerm condition, NumberTerm yes, NumberTerm no) {
    return frame -> condition.test(frame) ? yes.number(frame) : no.number(frame);
  }

  private static Term random(String name, Call call) {
    call.rolls();
    NumberTerm first = call.number();
    if (name.equals("chance")) {
      return (TruthTerm) frame -> frame.random().nextDouble() < first.number(frame);
    }
    NumberTerm second = call.number();
    if (name.equals("random")) {
      return (NumberTerm)
          frame -> {
            double low = first.number(frame);
            return low + (second.number(frame) - low) * frame.random().nextDouble();
          };
    }
    Place place = call.place();
    if (first instanceof NumberTerm.Constant dice && second instanceof NumberTerm.Constant sides) {
      checkDice(dice.value(), sides.value(), place);
    }
    return (NumberTerm)
        frame -> {
          double dice = Numbers.floor(first.number(frame));
          double sides = Numbers.floor(second.number(frame));
          checkDice(dice, sides, place);
          double sum = 0;
          for (int i = 0; i < dice; i++) {
            sum += 1 + Math.floor(frame.random().nextDouble() * sides);
          }
          return sum;
        };
  }

  private static void checkDice(double dice, double sides, Place place) {
    if (dice < 0 || dice > MAX_DICE || sides < 1) {
      throw place.fault("a roll needs 0 to " + MAX_DICE + " dice of at least one side");
    }
  }
}
