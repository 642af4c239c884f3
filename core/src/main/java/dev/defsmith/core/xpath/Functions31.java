package dev.defsmith.core.xpath;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import net.sf.saxon.expr.XPathContext;
import net.sf.saxon.lib.ExtensionFunctionCall;
import net.sf.saxon.lib.ExtensionFunctionDefinition;
import net.sf.saxon.om.Item;
import net.sf.saxon.om.NamespaceUri;
import net.sf.saxon.om.Sequence;
import net.sf.saxon.om.StructuredQName;
import net.sf.saxon.trans.SymbolicName;
import net.sf.saxon.value.SequenceExtent;
import net.sf.saxon.value.SequenceType;
import net.sf.saxon.value.StringValue;

/** The functions that queries and rules may call. */
final class Functions31 {
  /** Each gives the same on every run, in work that {@link Metered} can foresee. */
  private static final Set<String> FOR_RULES =
      Sets.union(
          Functions.all(),
          words(
              """
              codepoints-to-string compare data deep-equal distinct-values exactly-one head \
              index-of insert-before matches one-or-more remove replace reverse root string-join \
              string-to-codepoints subsequence tail tokenize zero-or-one def class-name"""));

  /** These reach outside the defs, or print. */
  private static final Set<String> NEVER =
      words(
          """
          available-environment-variables collection doc doc-available environment-variable \
          function-lookup json-doc load-xquery-module parse-xml parse-xml-fragment trace \
          transform unparsed-text unparsed-text-available unparsed-text-lines uri-collection""");

  private static final Set<NamespaceUri> STANDARD =
      Set.of(
          NamespaceUri.FN,
          NamespaceUri.SCHEMA,
          NamespaceUri.MATH,
          NamespaceUri.MAP_FUNCTIONS,
          NamespaceUri.ARRAY_FUNCTIONS);

  private Functions31() {}

  private static Set<String> words(String text) {
    return ImmutableSet.copyOf(Splitter.on(' ').split(text));
  }

  static boolean servesQueries(SymbolicName.F function) {
    StructuredQName name = function.getComponentName();
    return STANDARD.contains(name.getNamespaceUri()) && !NEVER.contains(name.getLocalPart());
  }

  static boolean servesRules(SymbolicName.F function) {
    StructuredQName name = function.getComponentName();
    if (!name.hasURI(NamespaceUri.FN)) {
      return name.hasURI(NamespaceUri.SCHEMA) || name.hasURI(NamespaceUri.MATH);
    }
    // Rounding to a given place can ask for a number of any length.
    boolean roundsToPlace = name.getLocalPart().equals("round") && function.getArity() > 1;
    return FOR_RULES.contains(name.getLocalPart()) && !roundsToPlace;
  }

  /** The fault of calling a function that Saxon was not shown. */
  static XPathException refuse(String name) {
    if (NEVER.contains(name)) {
      return new XPathException(name + "() is not allowed", "an expression sees only the defs");
    } else if (FOR_RULES.contains(name)) {
      return new XPathException(name + "() cannot take that many arguments", "correct the call");
    }
    return new XPathException(
        name + "() is not a function that can be used here",
        Suggestions.closest(name, FOR_RULES)
            .map(near -> "did you mean " + near + "()?")
            .orElse(""));
  }

  static ExtensionFunctionDefinition def(SaxonNode.Tree tree, Names names) {
    return new OnEachItem(
        "def",
        SequenceType.NODE_SEQUENCE,
        item -> {
          List<Cursor> defs = tree.document().children(tree.document().root);
          List<Integer> places =
              item instanceof SaxonNode node
                  ? names.defsMeantBy(node.cursor.node())
                  : names.defsCalled(new Match(item).text());
          tree.budget().spend(places.size());
          return Lists.transform(places, place -> new SaxonNode(tree, defs.get(place)));
        });
  }

  static ExtensionFunctionDefinition className(Names names) {
    return new OnEachItem(
        "class-name",
        SequenceType.STRING_SEQUENCE,
        item ->
            item instanceof SaxonNode node && node.cursor.node() instanceof Element element
                ? List.of(new StringValue(names.className(element, node.cursor.isDef())))
                : List.of());
  }

  /** A function of one argument that joins what it gives for each item. */
  private static final class OnEachItem extends ExtensionFunctionDefinition {
    private final String name;
    private final SequenceType result;
    private final Function<Item, List<Item>> body;

    OnEachItem(String name, SequenceType result, Function<Item, List<Item>> body) {
      this.name = name;
      this.result = result;
      this.body = body;
    }

    @Override
    public StructuredQName getFunctionQName() {
      return new StructuredQName("", NamespaceUri.FN, name);
    }

    @Override
    public SequenceType[] getArgumentTypes() {
      return new SequenceType[] {SequenceType.ANY_SEQUENCE};
    }

    @Override
    public SequenceType getResultType(SequenceType[] arguments) {
      return result;
    }

    @Override
    public ExtensionFunctionCall makeCallExpression() {
      return new ExtensionFunctionCall() {
        @Override
        public Sequence call(XPathContext context, Sequence[] arguments)
            throws net.sf.saxon.trans.XPathException {
          List<Item> items = new ArrayList<>();
          arguments[0].materialize().asIterable().forEach(item -> items.addAll(body.apply(item)));
          return SequenceExtent.makeSequenceExtent(items);
        }
      };
    }
  }
}
