package dev.defsmith.core.xpath;

/** An expression is not valid, is not allowed, or takes too much work. */
public final class XPathException extends RuntimeException {
  private final String help;

  public XPathException(String message, String help) {
    super(message, null, false, false);
    this.help = help;
  }

  /** The fix, or empty. */
  public String help() {
    return help;
  }
}
