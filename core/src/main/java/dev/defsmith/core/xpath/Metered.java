package dev.defsmith.core.xpath;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.function.Predicate;
import net.sf.saxon.Configuration;
import net.sf.saxon.expr.ArithmeticExpression;
import net.sf.saxon.expr.AxisExpression;
import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.FunctionCall;
import net.sf.saxon.expr.Literal;
import net.sf.saxon.expr.Operand;
import net.sf.saxon.expr.OperandRole;
import net.sf.saxon.expr.SlashExpression;
import net.sf.saxon.expr.StaticContext;
import net.sf.saxon.expr.UnaryExpression;
import net.sf.saxon.expr.XPathContext;
import net.sf.saxon.expr.parser.ContextItemStaticInfo;
import net.sf.saxon.expr.parser.ExpressionTool;
import net.sf.saxon.expr.parser.ExpressionVisitor;
import net.sf.saxon.expr.parser.RebindingMap;
import net.sf.saxon.expr.parser.XPathParser;
import net.sf.saxon.functions.hof.FunctionLiteral;
import net.sf.saxon.functions.hof.UserFunctionReference;
import net.sf.saxon.om.FunctionItem;
import net.sf.saxon.om.Item;
import net.sf.saxon.om.SequenceIterator;
import net.sf.saxon.regex.RegularExpression;
import net.sf.saxon.str.UnicodeString;
import net.sf.saxon.trans.UncheckedXPathException;
import org.jspecify.annotations.Nullable;

/**
 * Stands around a part of a mod's expression and charges for each item that it gives, as a loop
 * over numbers or a string that keeps doubling touches no node. It is put in straight after
 * parsing, which also keeps Saxon from working out a huge constant while it compiles.
 */
final class Metered extends UnaryExpression {
  private static final int STEPS_PER_ITEM = 4;
  private static final long MAX_SIZE = 16_000_000;

  private final Budget budget;
  private final @Nullable Operands siblings;
  private final int place;

  private Metered(Expression base, Budget budget, @Nullable Operands siblings, int place) {
    super(base);
    this.budget = budget;
    this.siblings = siblings;
    this.place = place;
    ExpressionTool.copyLocationInfo(base, this);
  }

  /** A configuration that meters each expression that it parses, if that one needs it. */
  static Configuration configuration(Budget budget, Predicate<Expression> needsIt) {
    return new Configuration() {
      @Override
      public RegularExpression compileRegularExpression(
          UnicodeString pattern, String flags, String language, List<String> warnings)
          throws net.sf.saxon.trans.XPathException {
        return new MeteredRegex(pattern, flags, language, warnings, this, budget);
      }

      @Override
      public XPathParser newExpressionParser(String language, boolean updating, StaticContext env) {
        return new XPathParser(env) {
          @Override
          public Expression parse(String text, int start, int terminator, StaticContext context)
              throws net.sf.saxon.trans.XPathException {
            Expression parsed = super.parse(text, start, terminator, context);
            return needsIt.test(parsed) ? wrap(parsed, budget, null, 0) : parsed;
          }
        };
      }
    };
  }

  private static Expression wrap(
      Expression part, Budget budget, @Nullable Operands siblings, int place) {
    if (part instanceof UserFunctionReference || part instanceof FunctionLiteral) {
      throw noFunctions();
    }
    boolean combines =
        part instanceof FunctionCall
            || Operands.isComparison(part)
            || part instanceof ArithmeticExpression;
    List<Operand> operands = Lists.newArrayList(part.operands());
    Operands own = combines && operands.size() > 1 ? new Operands(part, operands) : null;
    for (int i = 0; i < operands.size(); i++) {
      operands
          .get(i)
          .setChildExpression(wrap(operands.get(i).getChildExpression(), budget, own, i));
    }
    // Moves between nodes are charged by the nodes.
    boolean isPath = part instanceof AxisExpression || part instanceof SlashExpression;
    boolean isFree = part instanceof Literal || (isPath && siblings == null);
    return isFree ? part : new Metered(part, budget, siblings, place);
  }

  private static XPathException noFunctions() {
    return new XPathException(
        "a rule cannot make functions, maps or arrays", "use sequences, with for, some or every");
  }

  @Override
  public SequenceIterator iterate(XPathContext context) {
    budget.spend(1);
    SequenceIterator items =
        finalOnFailure(
            () -> getBaseExpression().makeElaborator().elaborateForPull().iterate(context));
    return new SequenceIterator() {
      private long total;

      @Override
      public @Nullable Item next() {
        Item item = Metered.<@Nullable Item>finalOnFailure(items::next);
        if (item instanceof FunctionItem) {
          throw noFunctions();
        } else if (item != null) {
          long size = siblings == null ? Operands.size(item) : siblings.weigh(item);
          total += size;
          if (total > MAX_SIZE) {
            throw new XPathException("it makes too large a value", "select less");
          }
          long steps = STEPS_PER_ITEM + size / 8;
          steps += siblings == null ? 0 : siblings.cost(place, size, total);
          budget.spend(Ints.saturatedCast(steps));
        }
        return item;
      }
    };
  }

  private interface Work<T extends @Nullable Object> {
    T run() throws net.sf.saxon.trans.XPathException;
  }

  /** Saxon tries again after its own exceptions, at each level of a sum, and so without end. */
  private static <T extends @Nullable Object> T finalOnFailure(Work<T> work) {
    try {
      return work.run();
    } catch (net.sf.saxon.trans.XPathException | UncheckedXPathException e) {
      throw Saxon.translate(e);
    }
  }

  @Override
  public Expression typeCheck(ExpressionVisitor visitor, ContextItemStaticInfo context)
      throws net.sf.saxon.trans.XPathException {
    getOperand().typeCheck(visitor, context);
    return this;
  }

  @Override
  public Expression optimize(ExpressionVisitor visitor, ContextItemStaticInfo context)
      throws net.sf.saxon.trans.XPathException {
    getOperand().optimize(visitor, context);
    return this;
  }

  @Override
  protected OperandRole getOperandRole() {
    return OperandRole.SAME_FOCUS_ACTION;
  }

  @Override
  public int getImplementationMethod() {
    return ITERATE_METHOD;
  }

  @Override
  public Expression copy(RebindingMap rebindings) {
    return new Metered(getBaseExpression().copy(rebindings), budget, siblings, place);
  }

  @Override
  public String toShortString() {
    return getBaseExpression().toShortString();
  }
}
