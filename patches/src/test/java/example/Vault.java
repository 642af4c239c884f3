package example;

/** Outside the test's nest, so that its private members really are out of reach. */
@SuppressWarnings({"UnusedMethod", "FieldCanBeFinal", "FieldCanBeStatic"})
final class Vault {
  private static int opened;
  private final String owner = "bank";
  private long gold = 10;

  private String open(int code) {
    return owner + " code " + code;
  }

  private String open(String word) {
    return owner + " word " + word;
  }

  private static String join(String... parts) {
    return String.join("+", parts);
  }

  @Override
  public String toString() {
    return owner + " " + gold + " " + opened;
  }
}
