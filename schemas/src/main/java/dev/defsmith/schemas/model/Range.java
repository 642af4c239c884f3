package dev.defsmith.schemas.model;

import dev.defsmith.schemas.FloatRange;
import dev.defsmith.schemas.IntRange;

/** An {@link IntRange} or a {@link FloatRange}, with the shape of its two ends. */
public record Range(Scalar end) implements Scalar {
  @Override
  public Object parse(String text) throws BadText {
    int tilde = text.indexOf('~');
    String first = tilde < 0 ? text : text.substring(0, tilde).trim();
    String last = tilde < 0 ? text : text.substring(tilde + 1).trim();
    if (tilde < 0 && !Numerals.isDecimal(text) && text.length() < 40) {
      String mended = text.replaceFirst("(?<=\\d)\\h*(\\p{Pd}|\\.\\.+|to|:)\\h*(?=-?\\d)", "~");
      if (!mended.equals(text)) {
        throw new BadText("write " + mended);
      }
    }
    Number min = (Number) end.parse(first);
    Number max = (Number) end.parse(last);
    if (min.doubleValue() > max.doubleValue()) {
      throw new BadText("put the smaller number first: " + last + "~" + first);
    }
    return end instanceof Whole
        ? new IntRange(min.intValue(), max.intValue())
        : new FloatRange(min.doubleValue(), max.doubleValue());
  }

  @Override
  public String print(Object value) {
    return value instanceof FloatRange range
        ? end.print(range.min()) + "~" + end.print(range.max())
        : value.toString();
  }

  @Override
  public String describe() {
    return end.describe() + ", or a range such as 2~5";
  }
}
