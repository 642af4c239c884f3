package dev.defsmith.schemas.model;

/** A float or double within limits. Infinity must be asked for by name, and NaN is refused. */
public record Decimal(boolean isFloat, double min, double max) implements Scalar {
  @Override
  public Object parse(String text) throws BadText {
    double value;
    if (Numerals.isDecimal(text)) {
      value = Double.parseDouble(text);
      if (isFloat ? Float.isInfinite((float) value) : Double.isInfinite(value)) {
        String largest = isFloat ? "3.4E38" : "1.7E308";
        throw BadText.outside("a number" + Words.limits("-" + largest, largest));
      }
    } else if (text.equals("INF") || text.equals("-INF")) {
      value = text.equals("INF") ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
    } else {
      throw new BadText(Numerals.help(text, false));
    }
    if (value < min || value > max) {
      throw BadText.outside(describe());
    }
    return isFloat ? (Object) (float) value : (Object) value;
  }

  @Override
  public String print(Object value) {
    if (Double.isNaN(((Number) value).doubleValue())) {
      throw new IllegalArgumentException("NaN cannot be written");
    }
    return value.toString().replace("Infinity", "INF");
  }

  @Override
  public String describe() {
    return "a number"
        + Words.limits(
            Double.isFinite(min) ? Words.number(min) : null,
            Double.isFinite(max) ? Words.number(max) : null);
  }
}
