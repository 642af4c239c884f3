package dev.defsmith.core.xpath;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import net.sf.saxon.expr.Expression;
import net.sf.saxon.expr.FunctionCall;
import net.sf.saxon.expr.GeneralComparison;
import net.sf.saxon.expr.Literal;
import net.sf.saxon.expr.Operand;
import net.sf.saxon.expr.compat.GeneralComparison10;
import net.sf.saxon.om.Item;
import net.sf.saxon.value.BigDecimalValue;
import net.sf.saxon.value.BigIntegerValue;
import net.sf.saxon.value.StringValue;

/**
 * The sizes of the operands of one call, comparison or sum. Saxon's work on them can grow with
 * their product, so that is charged before it starts.
 */
final class Operands {
  static final int PRODUCT_PER_STEP = 64;

  private static final int SIZE_OF_ITEM = 8;

  private final long[] sizes;
  private final boolean readsText;

  /** How much of the product one step pays for. */
  private final int perStep;

  Operands(Expression whole, List<Operand> operands) {
    String function =
        whole instanceof FunctionCall call && call.getFunctionName() != null
            ? call.getFunctionName().getLocalPart()
            : "";
    // These two can give a result as long as the product.
    perStep = function.equals("replace") || function.equals("string-join") ? 1 : PRODUCT_PER_STEP;
    readsText = !isComparison(whole);
    sizes = new long[operands.size()];
    for (int i = 0; i < sizes.length; i++) {
      if (operands.get(i).getChildExpression() instanceof Literal literal) {
        Item first = literal.getGroundedValue().head();
        sizes[i] = first == null ? 0 : weigh(first) * literal.getGroundedValue().getLength();
      }
    }
  }

  /** Whether an expression compares each item of one side with each of the other. */
  static boolean isComparison(Expression part) {
    return part instanceof GeneralComparison || part instanceof GeneralComparison10;
  }

  /** Roughly the memory that an item takes. A node is there already. */
  static long size(Item item) {
    if (item instanceof StringValue text) {
      return SIZE_OF_ITEM + text.length();
    } else if (item instanceof BigIntegerValue whole) {
      return SIZE_OF_ITEM + (long) whole.asBigInteger().bitLength();
    } else if (item instanceof BigDecimalValue decimal) {
      BigDecimal number = decimal.getDecimalValue();
      return SIZE_OF_ITEM
          + number.unscaledValue().bitLength()
          + 4L * Math.abs((long) number.scale());
    }
    return SIZE_OF_ITEM;
  }

  long weigh(Item item) {
    return readsText && item instanceof SaxonNode
        ? SIZE_OF_ITEM + item.getUnicodeStringValue().length()
        : size(item);
  }

  /** The steps for one more item of an operand, which has now reached a total size. */
  long cost(int place, long size, long total) {
    sizes[place] = total;
    return size * (Arrays.stream(sizes).sum() - total) / perStep;
  }
}
