package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xpath.Cursor;
import dev.defsmith.core.xpath.Selector;
import dev.defsmith.core.xpath.XPath;
import dev.defsmith.core.xpath.XPathException;
import java.util.List;
import java.util.function.BiFunction;

/** Evaluates the paths of operations, and charges their mod for the work. */
record Finder(Selector selector, Growth growth, Diagnostics diagnostics) {
  List<Cursor> select(Operation.Path path) {
    return ask(path, Selector::select);
  }

  boolean matches(Operation.Path path) {
    return ask(path, Selector::matches);
  }

  /**
   * @param isExcused whether it will not be reported, and so needs no details
   */
  Failure noMatch(Element operation, Operation.Path path, boolean isExcused) {
    try {
      Failure failure =
          isExcused
              ? new Failure.Excused(selector.emptyStep(path.xpath()))
              : new Failure.NoMatch(operation, selector.explain(path.xpath()));
      growth.chargeSteps(path.element(), selector.takeSteps());
      return failure;
    } catch (XPathException e) {
      return Failure.of(
          operation, "this operation's path matches nothing", "pick the def by its id first");
    }
  }

  private <T> T ask(Operation.Path path, BiFunction<Selector, XPath, T> question) {
    if (path.warning() != null) {
      diagnostics.add(path.warning());
    }
    try {
      T answer = question.apply(selector, path.xpath());
      growth.chargeSteps(path.element(), selector.takeSteps());
      return answer;
    } catch (XPathException e) {
      selector.takeSteps();
      Abort fault = OperationParser.badXPath(path.element(), e);
      throw selector.isExhausted() ? growth.last(fault) : fault;
    }
  }
}
