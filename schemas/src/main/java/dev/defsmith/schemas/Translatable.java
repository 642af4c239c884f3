package dev.defsmith.schemas;

/**
 * The type of a def's field that players read. It is written as plain text, and a {@code Language}
 * gives its translation. That knows each field by this very object, so pass on the one that the def
 * holds, and give a default with {@link DefDefault} rather than share a constant.
 *
 * @param text as the def has it, in the default language
 */
public record Translatable(String text) {
  @FromText
  public Translatable {}

  @Override
  public String toString() {
    return text;
  }
}
