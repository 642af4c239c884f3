package dev.defsmith.schemas.model;

import java.util.List;
import java.util.Locale;

/** True or false. */
public record Flag() implements Scalar {
  public static final List<String> SPELLINGS =
      List.of("true", "false", "True", "False", "TRUE", "FALSE");

  @Override
  public Object parse(String text) throws BadText {
    int spelling = SPELLINGS.indexOf(text);
    if (spelling >= 0) {
      return spelling % 2 == 0;
    }
    throw new BadText(
        switch (text.toLowerCase(Locale.ROOT)) {
          case "1", "yes", "y", "on", "true" -> "write true";
          case "0", "no", "n", "off", "false" -> "write false";
          default -> "";
        });
  }

  @Override
  public List<String> choices() {
    return SPELLINGS.subList(0, 2);
  }

  @Override
  public String describe() {
    return "true or false";
  }
}
