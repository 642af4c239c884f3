package dev.defsmith.core.xpath;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.sf.saxon.Configuration;
import net.sf.saxon.expr.ArithmeticExpression;
import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.FunctionCall;
import net.sf.saxon.expr.Literal;
import net.sf.saxon.expr.Operand;
import net.sf.saxon.expr.VariableReference;
import net.sf.saxon.lib.Feature;
import net.sf.saxon.om.GenericTreeInfo;
import net.sf.saxon.om.Item;
import net.sf.saxon.om.NamespaceUri;
import net.sf.saxon.sxpath.IndependentContext;
import net.sf.saxon.sxpath.XPathDynamicContext;
import net.sf.saxon.sxpath.XPathEvaluator;
import net.sf.saxon.sxpath.XPathExpression;
import net.sf.saxon.sxpath.XPathVariable;
import net.sf.saxon.trans.UncheckedXPathException;
import net.sf.saxon.value.SequenceExtent;
import net.sf.saxon.value.SequenceType;
import net.sf.saxon.value.StringValue;

/**
 * Evaluates pieces of patch paths with Saxon, in XPath 1.0 mode. Literals are lifted into
 * variables, so that pieces of one shape are compiled once.
 */
final class Saxon {
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*+\"|'[^']*+'");

  private static final Set<String> COSTLY =
      Set.of("concat", "contains", "substring-after", "substring-before", "translate");

  private record Shape(
      XPathExpression expression, XPathVariable in, List<XPathVariable> literals) {}

  private record Piece(Shape shape, List<StringValue> literals) {}

  private final Configuration configuration;
  private final SaxonNode.Tree tree;
  private final References references;
  private final Map<String, Shape> shapes = new HashMap<>();
  private final Map<String, Piece> pieces = new HashMap<>();

  Saxon(Document document, Budget budget, References references) {
    this.configuration = Metered.configuration(budget, Saxon::canOutgrowItsNodes);
    this.references = references;
    this.tree = open(configuration, document, budget);
  }

  /** Whether the work of an expression is not bounded by the nodes that it visits. */
  private static boolean canOutgrowItsNodes(Expression part) {
    int paths = 0;
    for (Operand operand : part.operands()) {
      Expression inner = operand.getChildExpression();
      if (canOutgrowItsNodes(inner)) {
        return true;
      }
      paths += inner instanceof Literal || inner instanceof VariableReference ? 0 : 1;
    }
    return part instanceof FunctionCall call
        ? call.getFunctionName() != null && COSTLY.contains(call.getFunctionName().getLocalPart())
        : part instanceof ArithmeticExpression || (Operands.isComparison(part) && paths > 1);
  }

  /** Shows a document to a configuration, which can then open nothing else. */
  static SaxonNode.Tree open(Configuration configuration, Document document, Budget budget) {
    configuration.setConfigurationProperty(Feature.ALLOWED_PROTOCOLS, "none");

    configuration.setErrorReporterFactory(config -> warning -> {});
    SaxonNode.Tree tree = new SaxonNode.Tree(new GenericTreeInfo(configuration), document, budget);
    tree.info().setRootNode(new SaxonNode(tree, document.top));
    return tree;
  }

  void check(String text) {
    pieces.computeIfAbsent(text, this::compile);
  }

  /** Evaluates an expression that selects nodes, with {@code $in} bound to the given ones. */
  List<Cursor> select(String text, List<Cursor> in) {
    Piece piece = pieces.computeIfAbsent(text, this::compile);
    Shape shape = piece.shape();
    List<Item> nodes = new ArrayList<>(in.size());
    in.forEach(cursor -> nodes.add(new SaxonNode(tree, cursor)));
    try {
      XPathDynamicContext context = shape.expression().createDynamicContext();
      context.setVariable(shape.in(), SequenceExtent.makeSequenceExtent(nodes));
      for (int i = 0; i < shape.literals().size(); i++) {
        context.setVariable(shape.literals().get(i), piece.literals().get(i));
      }
      List<Cursor> selected = new ArrayList<>();
      for (Item item : shape.expression().evaluate(context)) {
        selected.add(((SaxonNode) item).cursor);
      }
      return selected;
    } catch (net.sf.saxon.trans.XPathException | RuntimeException e) {
      throw translate(e);
    }
  }

  private Piece compile(String text) {
    List<StringValue> literals = new ArrayList<>();
    Matcher literal = LITERAL.matcher(text);
    String shape =
        literal.replaceAll(
            found -> {
              literals.add(new StringValue(text.substring(found.start() + 1, found.end() - 1)));
              return " \\$v" + literals.size() + " ";
            });
    return new Piece(shapes.computeIfAbsent(shape, s -> compile(s, literals.size())), literals);
  }

  private Shape compile(String shape, int literalCount) {
    IndependentContext context = new IndependentContext(configuration);
    context.setBackwardsCompatibilityMode(true);
    context.setFunctionLibrary(
        AllowedFunctions.of(
            context.getFunctionLibrary(), AllowedFunctions::servesPatches, references));
    XPathVariable in = declare(context, "in", SequenceType.NODE_SEQUENCE);
    List<XPathVariable> literals = new ArrayList<>();
    for (int i = 1; i <= literalCount; i++) {
      literals.add(declare(context, "v" + i, SequenceType.SINGLE_STRING));
    }
    XPathEvaluator evaluator = new XPathEvaluator(configuration);
    evaluator.setStaticContext(context);
    try {
      return new Shape(evaluator.createExpression(shape), in, literals);
    } catch (net.sf.saxon.trans.XPathException | UncheckedXPathException e) {
      throw translate(e);
    } catch (StackOverflowError e) {
      throw new XPathException("it is too long a chain of conditions", "split the operation");
    }
  }

  private static XPathVariable declare(IndependentContext context, String name, SequenceType type) {
    XPathVariable variable = context.declareVariable(NamespaceUri.NULL, name);
    variable.setRequiredType(type);
    return variable;
  }

  /** Saxon wraps what is thrown inside it, including our own refusal of more work. */
  static RuntimeException translate(Exception failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof XPathException ours) {
        return ours;
      }
    }
    return failure instanceof RuntimeException bug && !(bug instanceof UncheckedXPathException)
        ? bug
        : new XPathException(String.valueOf(failure.getMessage()), "");
  }
}
