package dev.defsmith.core.xpath;

import java.util.LinkedHashSet;
import java.util.Set;
import net.sf.saxon.expr.AttributeGetter;
import net.sf.saxon.expr.AxisExpression;
import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.Operand;
import net.sf.saxon.pattern.NameTest;
import net.sf.saxon.type.Type;

/** Lists the names that a compiled expression looks for. */
final class StepNames {
  private StepNames() {}

  static Set<String> of(Expression expression) {
    Set<String> names = new LinkedHashSet<>();
    if (expression instanceof AxisExpression step && step.getNodeTest() instanceof NameTest test) {
      names.add((test.getNodeKind() == Type.ATTRIBUTE ? "@" : "") + test.getLocalPart());
    } else if (expression instanceof AttributeGetter step) {
      names.add("@" + step.getAttributeName().getLocalPart());
    }
    for (Operand operand : expression.operands()) {
      names.addAll(of(operand.getChildExpression()));
    }
    return names;
  }
}
