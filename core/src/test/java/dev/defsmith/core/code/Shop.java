package dev.defsmith.core.code;

/** The game that the tests' mods patch. */
public final class Shop {
  private static final String SIGN = "shop";

  private Shop() {}

  /** A content type. */
  public interface Ware {}

  public static String sign() {
    return SIGN;
  }
}
