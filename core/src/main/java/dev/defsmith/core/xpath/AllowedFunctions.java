package dev.defsmith.core.xpath;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.StaticContext;
import net.sf.saxon.expr.XPathContext;
import net.sf.saxon.functions.FunctionLibrary;
import net.sf.saxon.functions.FunctionLibraryList;
import net.sf.saxon.functions.IntegratedFunctionLibrary;
import net.sf.saxon.lib.ExtensionFunctionCall;
import net.sf.saxon.lib.ExtensionFunctionDefinition;
import net.sf.saxon.om.FunctionItem;
import net.sf.saxon.om.Item;
import net.sf.saxon.om.NamespaceUri;
import net.sf.saxon.om.Sequence;
import net.sf.saxon.om.StructuredQName;
import net.sf.saxon.trans.SymbolicName;
import net.sf.saxon.trans.XPathException;
import net.sf.saxon.value.BooleanValue;
import net.sf.saxon.value.SequenceType;
import org.jspecify.annotations.Nullable;

/** Shows Saxon only the standard functions that are allowed, and our own. */
record AllowedFunctions(FunctionLibrary all, Predicate<SymbolicName.F> allowed)
    implements FunctionLibrary {
  static FunctionLibraryList of(
      FunctionLibrary standard,
      Predicate<SymbolicName.F> allowed,
      References references,
      ExtensionFunctionDefinition... more) {
    IntegratedFunctionLibrary ours = new IntegratedFunctionLibrary();
    ours.registerFunction(new RefersTo(references));
    Arrays.stream(more).forEach(ours::registerFunction);
    FunctionLibraryList libraries = new FunctionLibraryList();
    libraries.addFunctionLibrary(ours);
    libraries.addFunctionLibrary(new AllowedFunctions(standard, allowed));
    return libraries;
  }

  static boolean servesPatches(SymbolicName.F function) {
    StructuredQName name = function.getComponentName();
    return name.hasURI(NamespaceUri.FN) && Functions.all().contains(name.getLocalPart());
  }

  @Override
  public boolean isAvailable(SymbolicName.F function, int level) {
    return allowed.test(function) && all.isAvailable(function, level);
  }

  @Override
  public @Nullable Expression bind(
      SymbolicName.F function,
      Expression[] arguments,
      Map<StructuredQName, Integer> keywords,
      StaticContext context,
      List<String> reasons)
      throws XPathException {
    return allowed.test(function)
        ? all.bind(function, arguments, keywords, context, reasons)
        : null;
  }

  @Override
  public @Nullable FunctionItem getFunctionItem(SymbolicName.F function, StaticContext context)
      throws XPathException {
    return allowed.test(function) ? all.getFunctionItem(function, context) : null;
  }

  @Override
  public FunctionLibrary copy() {
    return this;
  }

  private static final class RefersTo extends ExtensionFunctionDefinition {
    private final References references;

    RefersTo(References references) {
      this.references = references;
    }

    @Override
    public StructuredQName getFunctionQName() {
      return new StructuredQName("", NamespaceUri.FN, Functions.REFERS_TO);
    }

    @Override
    public SequenceType[] getArgumentTypes() {
      return new SequenceType[] {SequenceType.NODE_SEQUENCE, SequenceType.SINGLE_STRING};
    }

    @Override
    public SequenceType getResultType(SequenceType[] arguments) {
      return SequenceType.SINGLE_BOOLEAN;
    }

    @Override
    public ExtensionFunctionCall makeCallExpression() {
      return new ExtensionFunctionCall() {
        @Override
        public Sequence call(XPathContext context, Sequence[] arguments) throws XPathException {
          String id = arguments[1].head().getStringValue();
          for (Item item : arguments[0].materialize().asIterable()) {
            if (item instanceof SaxonNode node && references.refersTo(node.cursor.node(), id)) {
              return BooleanValue.TRUE;
            }
          }
          return BooleanValue.FALSE;
        }
      };
    }
  }
}
