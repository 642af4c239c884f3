package dev.defsmith.schemas.model;

/** A byte, short, int or long within limits. */
public record Whole(int bits, long min, long max) implements Scalar {
  static Whole of(int bits, double min, double max) {
    long largest = largest(bits);
    long least = Math.max(~largest, (long) Math.ceil(min));
    long most = Math.min(largest, (long) Math.floor(max));
    return new Whole(bits, least, most);
  }

  private static long largest(int bits) {
    return Long.MAX_VALUE >> (Long.SIZE - bits);
  }

  /** The nearest whole number to a calculated one, with halves going up. */
  public static String round(String number) {
    return Numerals.isDecimal(number) && !Numerals.isWhole(number)
        ? Words.number(Math.floor(Double.parseDouble(number) + 0.5))
        : number;
  }

  @Override
  public Object parse(String text) throws BadText {
    if (!Numerals.isWhole(text)) {
      throw new BadText(Numerals.help(text, true));
    }
    long value;
    try {
      value = Long.parseLong(text);
    } catch (NumberFormatException e) {
      throw outside(text.startsWith("-"));
    }
    if (value < min || value > max) {
      throw outside(value < min);
    }
    return switch (bits) {
      case Byte.SIZE -> (Object) (byte) value;
      case Short.SIZE -> (Object) (short) value;
      case Integer.SIZE -> (Object) (int) value;
      default -> (Object) value;
    };
  }

  private BadText outside(boolean below) {
    return BadText.outside(describe(below || hasMin(), !below || hasMax()));
  }

  /** Whether the lower limit is above that of the Java type. */
  public boolean hasMin() {
    return min != ~largest(bits);
  }

  public boolean hasMax() {
    return max != largest(bits);
  }

  @Override
  public String describe() {
    return describe(hasMin(), hasMax());
  }

  private String describe(boolean withMin, boolean withMax) {
    return "a whole number"
        + Words.limits(withMin ? Long.toString(min) : null, withMax ? Long.toString(max) : null);
  }
}
