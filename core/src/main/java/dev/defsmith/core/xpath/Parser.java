package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.XmlReader;
import dev.defsmith.core.xpath.Step.Axis;
import dev.defsmith.core.xpath.Step.Filter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses XPath 1.0. Holding patches to that grammar also keeps out the loops and variables of later
 * versions, whose work could not be bounded.
 */
final class Parser {
  private static final int MAX_NESTING = 50;
  private static final String[] COMPARISONS = {"=", "!=", "<=", ">=", "<", ">"};

  private final Scanner in;
  private final Dialect dialect;
  private int nesting;

  /** Those of the sum that is being read. */
  private int terms;

  /** The pieces that Saxon must evaluate, as expressions over {@code $in}. */
  final List<String> forSaxon = new ArrayList<>();

  /** A text that stands alone after {@code or}, and so is always true. */
  @Nullable String alwaysTrue;

  Parser(String text, Dialect dialect) {
    this.in = new Scanner(text);
    this.dialect = dialect;
  }

  Expr parse() {
    Expr expr = or();
    if (in.peek() != 0) {
      throw in.unexpected("/, [ or the end");
    }
    return expr;
  }

  private Expr or() {
    if (++nesting > MAX_NESTING) {
      throw new XPathException("brackets nest more than " + MAX_NESTING + " deep", "simplify it");
    }
    Expr expr = and();
    if (in.takeWord("or")) {
      List<Expr> choices = new ArrayList<>(List.of(expr));
      do {
        Expr term = and();
        if (term instanceof Expr.Literal literal && !literal.value().isEmpty()) {
          alwaysTrue = literal.value();
        }
        choices.add(term);
      } while (in.takeWord("or"));
      expr = new Expr.Or(choices);
    }
    nesting--;
    return expr;
  }

  private Expr and() {
    Expr expr = comparison();
    if (!in.takeWord("and")) {
      return expr;
    }
    List<Expr> all = new ArrayList<>(List.of(expr));
    do {
      all.add(comparison());
    } while (in.takeWord("and"));
    return new Expr.And(all);
  }

  private Expr comparison() {
    Expr left = arithmetic();
    int count = 0;
    for (String operator = comparator(); operator != null; operator = comparator()) {
      if (++count > MAX_NESTING) {
        throw new XPathException(
            "more than " + MAX_NESTING + " comparisons stand in a row", "simplify it");
      }
      left = Expr.Compare.of(left, operator, arithmetic());
    }
    return left;
  }

  private @Nullable String comparator() {
    for (String operator : COMPARISONS) {
      if (in.peek() == operator.charAt(0) && in.take(operator)) {
        return operator;
      }
    }
    return null;
  }

  private Expr arithmetic() {
    int outer = terms;
    terms = 1;
    Expr expr = product();
    for (char sign = in.peek(); in.take('+') || in.take('-'); sign = in.peek()) {
      countTerm();
      expr = new Expr.Arithmetic(expr, String.valueOf(sign), product());
    }
    terms = outer;
    return expr;
  }

  private Expr product() {
    Expr expr = signed();
    for (String operator = factor(); operator != null; operator = factor()) {
      countTerm();
      expr = new Expr.Arithmetic(expr, operator, signed());
    }
    return expr;
  }

  private @Nullable String factor() {
    return in.take('*') ? "*" : in.takeWord("div") ? "div" : in.takeWord("mod") ? "mod" : null;
  }

  private void countTerm() {
    if (terms++ > MAX_NESTING) {
      throw new XPathException("a sum has more than " + MAX_NESTING + " terms", "simplify it");
    }
  }

  private Expr signed() {
    return in.take('-') ? new Expr.Arithmetic(new Expr.Numeral(-1), "*", union()) : union();
  }

  private Expr union() {
    Expr expr = operand();
    if (!in.take('|')) {
      return expr;
    }
    List<Expr> branches = new ArrayList<>(List.of(expr));
    do {
      branches.add(operand());
    } while (in.take('|'));
    return new Expr.Union(branches);
  }

  private Expr operand() {
    if (in.atLiteral()) {
      return new Expr.Literal(in.literal());
    } else if (in.atNumber()) {
      return new Expr.Numeral(in.number());
    } else if (in.take('(')) {
      Expr inner = or();
      in.expect(')');
      List<Filter> filters = filters();
      return filters.isEmpty() && in.peek() != '/'
          ? inner
          : new Expr.Path(new Expr.Group(inner, filters), false, moreSteps(new ArrayList<>()));
    } else if (in.peek() == '/') {
      return new Expr.Path(null, true, moreSteps(new ArrayList<>()));
    }
    int start = in.position();
    String name = in.atName() ? in.name() : null;
    if (name != null && !isNodeType(name) && in.take('(')) {
      return call(name);
    }
    List<Step> steps = new ArrayList<>(4);
    steps.add(step(start, name));
    return new Expr.Path(null, false, moreSteps(steps));
  }

  private Expr call(String function) {
    List<Expr> arguments = new ArrayList<>();
    if (!in.take(')')) {
      do {
        arguments.add(or());
      } while (in.take(','));
      in.expect(')');
    }
    Functions.check(function, arguments.size(), dialect);
    if (arguments.isEmpty() && Functions.defaultsToSelf(function)) {
      arguments.add(Expr.Path.SELF);
    }
    return new Expr.Call(function, arguments);
  }

  private List<Step> moreSteps(List<Step> steps) {
    while (in.peek() == '/') {
      if (steps.size() > 2 * XmlReader.MAX_DEPTH) {
        throw new XPathException("it has more steps than elements can nest", "simplify it");
      }
      int slash = in.position();
      boolean deep = in.take("//");
      if (!deep) {
        in.expect('/');
      }
      int start = in.position();
      Step step = step(start, in.atName() ? in.name() : null);
      if (deep && (step.axis() == Axis.SELF || step.canLeave())) {
        steps.add(other("descendant-or-self::node()", slash));
      } else if (deep) {
        steps.add(new Step(Axis.DEEP, null, List.of(), slash, start));
      }
      steps.add(step);
    }
    return steps;
  }

  /**
   * @param name the step's first word, if it starts with one
   */
  private Step step(int start, @Nullable String name) {
    if (name == null && in.take("..")) {
      return new Step(Axis.PARENT, null, List.of(), start, in.tokenEnd());
    } else if (name == null && in.take('.')) {
      return new Step(Axis.SELF, null, List.of(), start, in.tokenEnd());
    }
    Axis axis = name == null && in.take('@') ? Axis.ATTRIBUTE : Axis.CHILD;
    if (name != null && in.take("::")) {
      axis =
          switch (name) {
            case "child" -> Axis.CHILD;
            case "attribute" -> Axis.ATTRIBUTE;
            case "self" -> in.peek() == '*' ? Axis.OTHER : Axis.SELF;
            default -> Axis.OTHER;
          };
      name = null;
    }
    if (name == null && !in.take('*')) {
      name = in.name();
    }
    if (name != null && isNodeType(name) && in.take('(')) {
      in.expect(')');
      axis = axis == Axis.CHILD && name.equals("text") ? Axis.TEXT : Axis.OTHER;
      name = null;
    }
    List<Filter> filters = filters();
    return axis == Axis.OTHER
        ? other(in.since(start), start)
        : new Step(axis, name, filters, start, in.tokenEnd());
  }

  private Step other(String text, int start) {
    return new Step(Axis.OTHER, forSaxon("$in/" + text), List.of(), start, in.tokenEnd());
  }

  private List<Filter> filters() {
    if (in.peek() != '[') {
      return List.of();
    }
    List<Filter> filters = new ArrayList<>(1);
    for (int start = in.position(); in.take('['); start = in.position()) {
      if (filters.size() > MAX_NESTING) {
        throw new XPathException(
            "a step has more than " + MAX_NESTING + " predicates", "simplify it");
      }
      Expr test = or();
      in.expect(']');
      boolean plain = Plain.isPlain(test);
      filters.add(new Filter(test, plain ? null : forSaxon("$in" + in.since(start))));
    }
    return filters;
  }

  private String forSaxon(String piece) {
    forSaxon.add(piece);
    return piece;
  }

  private static boolean isNodeType(String name) {
    return name.equals("text") || name.equals("node") || name.equals("comment");
  }
}
