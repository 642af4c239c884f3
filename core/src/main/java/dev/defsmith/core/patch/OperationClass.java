package dev.defsmith.core.patch;

import com.google.common.base.CaseFormat;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.xml.Dialect;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The built-in operations, with the fields that each takes besides {@code <success>}. */
public enum OperationClass {
  ADD("xpath", "value", "order"),
  ADD_MOD_EXTENSION("xpath", "value"),
  ATTRIBUTE_ADD("xpath", "attribute", "value"),
  ATTRIBUTE_REMOVE("xpath", "attribute"),
  ATTRIBUTE_SET("xpath", "attribute", "value"),
  CONDITIONAL("xpath", "match", "nomatch"),
  FIND_MOD("mods", "match", "nomatch"),
  INSERT("xpath", "value", "order"),
  REMOVE("xpath"),
  REPLACE("xpath", "value"),
  SEQUENCE("operations"),
  SET_NAME("xpath", "name"),
  TEST("xpath"),
  ADD_OR_REPLACE("xpath", "value"),
  MATH("xpath", "add", "multiply", "min", "max");

  static final String PREFIX = "PatchOperation";

  private static final Map<String, OperationClass> BY_NAME =
      Arrays.stream(values())
          .collect(
              Collectors.toUnmodifiableMap(c -> c.className().toLowerCase(Locale.ROOT), c -> c));

  private final ImmutableList<String> fields;

  OperationClass(String... fields) {
    this.fields = ImmutableList.copyOf(fields);
  }

  /** As it is written in {@code Class}, such as {@code PatchOperationAdd}. */
  public String className() {
    return PREFIX + CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, name());
  }

  public List<String> fields() {
    return fields;
  }

  /** Any letter case will do, with or without RimWorld's namespace. */
  static @Nullable OperationClass named(String className, Dialect dialect) {
    OperationClass found = BY_NAME.get(plain(className));
    return dialect == Dialect.RIMWORLD && (found == ADD_OR_REPLACE || found == MATH) ? null : found;
  }

  static Optional<String> closest(String className, Dialect dialect) {
    List<String> names = names(dialect);
    if (!plain(className).startsWith(plain(PREFIX))) {
      return Suggestions.closest(className, names)
          .or(
              () ->
                  Optional.ofNullable(named(PREFIX + className, dialect))
                      .map(OperationClass::className));
    }
    // The shared start would make any two short names seem near.
    return Suggestions.closest(
            plain(className).substring(PREFIX.length()),
            Lists.transform(names, name -> name.substring(PREFIX.length())))
        .map(PREFIX::concat);
  }

  static List<String> names(Dialect dialect) {
    return Arrays.stream(values())
        .map(OperationClass::className)
        .filter(name -> named(name, dialect) != null)
        .toList();
  }

  static String plain(String className) {
    String name = className.toLowerCase(Locale.ROOT);
    return name.startsWith("verse.") ? name.substring("verse.".length()) : name;
  }
}
