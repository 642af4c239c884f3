package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import java.util.List;
import java.util.Set;
import net.sf.saxon.Configuration;
import net.sf.saxon.lib.Feature;
import net.sf.saxon.om.Item;
import net.sf.saxon.om.NamespaceUri;
import net.sf.saxon.sxpath.IndependentContext;
import net.sf.saxon.sxpath.XPathDynamicContext;
import net.sf.saxon.sxpath.XPathEvaluator;
import net.sf.saxon.sxpath.XPathExpression;

/**
 * XPath 3.1 over a fixed list of defs, for one thread at a time. No expression can read a file, an
 * address or the environment. Each method throws {@link XPathException} for a fault in one.
 */
public final class Evaluator {
  private static final int MAX_RULE_LENGTH = 5_000;
  private static final int MAX_BACKTRACKING = 100_000;

  /** A compiled expression, which only its own evaluator can run. */
  public static final class Formula {
    private final XPathExpression expression;

    private Formula(XPathExpression expression) {
      this.expression = expression;
    }

    /** The names of the elements and attributes that its steps ask for, such as {@code @Id}. */
    public Set<String> names() {
      return StepNames.of(expression.getInternalExpression());
    }
  }

  private interface Work<T> {
    T run() throws net.sf.saxon.trans.XPathException;
  }

  private final Configuration configuration;
  private final SaxonNode.Tree tree;
  private final Names names;
  private final Budget budget;
  private final boolean isBounded;

  private Evaluator(List<Element> defs, Names names, boolean isBounded) {
    this.names = names;
    this.isBounded = isBounded;
    this.budget = isBounded ? new Budget() : new Budget(Long.MAX_VALUE);
    this.configuration =
        isBounded ? Metered.configuration(budget, any -> true) : new Configuration();
    this.tree = Saxon.open(configuration, new Document(defs, def -> def), budget);
    configuration.setConfigurationProperty(Feature.REGEX_BACKTRACKING_LIMIT, MAX_BACKTRACKING);
  }

  /** For expressions that the user types, which may take as long as they need. */
  public static Evaluator unbounded(List<Element> defs, Names names) {
    return new Evaluator(defs, names, false);
  }

  /** For expressions from a mod, whose work and memory are bounded. */
  public static Evaluator bounded(List<Element> defs, Names names) {
    return new Evaluator(defs, names, true);
  }

  /** Gives the steps that were taken since the last call, and allows the full number anew. */
  public long renewSteps() {
    budget.reset();
    return budget.takeSpent();
  }

  public Formula compile(String text) {
    if (isBounded && text.length() > MAX_RULE_LENGTH) {
      throw new XPathException("it is longer than " + MAX_RULE_LENGTH + " characters", "split it");
    }
    IndependentContext context = new IndependentContext(configuration);
    context.declareNamespace("fn", NamespaceUri.FN);
    context.declareNamespace("math", NamespaceUri.MATH);
    context.declareNamespace("map", NamespaceUri.MAP_FUNCTIONS);
    context.declareNamespace("array", NamespaceUri.ARRAY_FUNCTIONS);
    context.setFunctionLibrary(
        AllowedFunctions.of(
            context.getFunctionLibrary(),
            isBounded ? Functions31::servesRules : Functions31::servesQueries,
            names,
            Functions31.def(tree, names),
            Functions31.className(names)));
    XPathEvaluator evaluator = new XPathEvaluator(configuration);
    evaluator.setStaticContext(context);
    return new Formula(attempt(() -> evaluator.createExpression(text)));
  }

  /** Evaluates from the document node, whose one child is {@code <Defs>}. */
  public List<Match> select(Formula formula) {
    return select(formula, new Match(tree.info().getRootNode()));
  }

  /** Evaluates with an earlier match as the context. */
  public List<Match> select(Formula formula, Match from) {
    List<Item> items = attempt(() -> formula.expression.evaluate(start(formula, from)));
    return items.stream().map(Match::new).toList();
  }

  /** The effective boolean value, with an earlier match as the context. */
  public boolean holds(Formula formula, Match from) {
    return attempt(() -> formula.expression.effectiveBooleanValue(start(formula, from)));
  }

  private static XPathDynamicContext start(Formula formula, Match from)
      throws net.sf.saxon.trans.XPathException {
    return formula.expression.createDynamicContext(from.item);
  }

  private <T> T attempt(Work<T> work) {

    try {
      return work.run();
    } catch (net.sf.saxon.trans.XPathException | RuntimeException e) {
      throw XPathAdvice.on(Saxon.translate(e));
    } catch (StackOverflowError e) {
      throw new XPathException("it is nested too deeply", "simplify it");
    }
  }
}
