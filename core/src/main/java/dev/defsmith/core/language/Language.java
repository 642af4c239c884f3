package dev.defsmith.core.language;

import dev.defsmith.schemas.Translatable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.NumberFormat;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The texts of one load as a player of one language reads them. What that language lacks comes from
 * its wider form ({@code pt} for {@code pt-BR}), and then from the default language. It is
 * immutable: after a reload, ask for it again.
 */
public final class Language {
  private static final int FRACTION_DIGITS = 3;
  private static final int LONG_DIGITS = 19;

  private final Locale locale;
  private final Map<String, Message> keyed;
  private final IdentityHashMap<Translatable, String> fields;

  /** Made on first use, as it loads the locale's data. Guarded by this. */
  private @Nullable NumberFormat numbers;

  Language(
      Locale locale, Map<String, Message> keyed, IdentityHashMap<Translatable, String> fields) {
    this.locale = locale;
    this.keyed = keyed;
    this.fields = fields;
  }

  public Locale locale() {
    return locale;
  }

  /** A field of a def of the same load. Without a translation, it is the text that the def has. */
  public String text(Translatable field) {
    return fields.getOrDefault(field, field.text());
  }

  /** The text of a full key, such as {@code Alchemy.Greeting}; or the key, if it has none. */
  public String text(String key) {
    return text(key, Map.of());
  }

  /**
   * The same with its blanks filled in. Numbers are written as this language writes them, and a
   * {@link Translatable} or {@link Named} is translated. A blank with no argument stays as {@code
   * {name}}.
   */
  public String text(String key, Map<String, ?> arguments) {
    Message message = keyed.get(key);
    if (message == null) {
      return key;
    }
    return message
        .choose(message.forms().isEmpty() ? null : shown(arguments.get(message.counted())))
        .fill(name -> arguments.get(name) == null ? "{" + name + "}" : spell(arguments.get(name)));
  }

  public boolean has(String key) {
    return keyed.containsKey(key);
  }

  boolean translates(Translatable field) {
    return fields.containsKey(field);
  }

  private String spell(Object argument) {
    BigDecimal number = shown(argument);
    if (number != null) {
      return format(number);
    } else if (argument instanceof Named named) {
      return named.name(this);
    }
    return argument instanceof Translatable field ? text(field) : argument.toString();
  }

  private synchronized String format(BigDecimal number) {
    numbers = numbers != null ? numbers : NumberFormat.getNumberInstance(locale);
    return number.scale() == 0 && number.precision() < LONG_DIGITS
        ? numbers.format(number.longValue())
        : numbers.format(number);
  }

  /** The digits that the player sees, which also decide the plural form. */
  private static @Nullable BigDecimal shown(@Nullable Object argument) {
    if (argument instanceof Integer whole) {
      return BigDecimal.valueOf(whole);
    }
    if (!(argument instanceof Number number) || !Double.isFinite(number.doubleValue())) {
      return null;
    }
    BigDecimal rounded =
        new BigDecimal(number.toString())
            .setScale(FRACTION_DIGITS, RoundingMode.HALF_UP)
            .stripTrailingZeros();
    return rounded.setScale(Math.max(0, rounded.scale()), RoundingMode.UNNECESSARY);
  }
}
