package dev.defsmith.core.patch;

import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** {@code PatchOperationMath}: applies its steps to a number in written order, in decimal. */
record Arithmetic(Element operation) {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d{1,40}(\\.\\d{0,40})?|\\.\\d{1,40})([eE][+-]?\\d{1,2})?");

  private static final int MAX_EXPONENT = 308;

  Node apply(Node match) {
    if ((match instanceof Element element && element.hasElements())
        || !NUMBER.matcher(match.text()).matches()) {
      throw new Abort(
          PatchFault.WRONG_TARGET
              .error(
                  operation.origin(), "PatchOperationMath matched something that is not a number")
              .withHelp("end the path at the element or @attribute that holds the number")
              .withRelated(match.origin(), "it matched this"));
    }
    BigDecimal number = new BigDecimal(match.text());
    List<Element> steps = operation.elements();
    steps.removeIf(
        step -> step.name().equalsIgnoreCase("xpath") || step.name().equalsIgnoreCase("success"));
    if (steps.isEmpty()) {
      throw new Abort(
          PatchFault.BAD_OPERATION
              .error(operation.origin(), "PatchOperationMath has nothing to calculate")
              .withHelp("add <add>, <multiply>, <min> or <max>"));
    }
    for (Element step : steps) {
      number =
          switch (step.name().toLowerCase(Locale.ROOT)) {
            case "add" -> number.add(operand(step), MathContext.DECIMAL128);
            case "multiply" -> number.multiply(operand(step), MathContext.DECIMAL128);
            case "min" -> number.max(operand(step));
            case "max" -> number.min(operand(step));
            default -> number; // reported when parsed
          };
      if (number.signum() != 0 && Math.abs(number.precision() - number.scale()) > MAX_EXPONENT) {
        throw new Abort(
            PatchFault.BAD_OPERATION
                .error(step.origin(), "the result is too large or too small for any field")
                .withHelp("keep it between 1e-308 and 1e308"));
      }
    }
    String result = number.stripTrailingZeros().toPlainString();
    if (match instanceof Attribute attribute) {
      return Attribute.computed(operation, attribute.name(), result);
    }
    Text text = Text.computed(operation, result);
    return match instanceof Element element ? element.withChildren(List.of(text)) : text;
  }

  private static BigDecimal operand(Element step) {
    if (!NUMBER.matcher(step.text()).matches()) {
      throw new Abort(
          PatchFault.BAD_OPERATION
              .error(step.origin(), "\"" + step.text() + "\" is not a number")
              .withHelp("write a plain number with a point; for +10%, <multiply>1.1</multiply>"));
    }
    return new BigDecimal(step.text());
  }
}
