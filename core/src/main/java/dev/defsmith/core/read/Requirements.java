package dev.defsmith.core.read;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Decides {@code MayRequire}, {@code MayRequireAnyOf} and other tests for a mod, on any thread. */
public final class Requirements {
  public static final String ALL = "MayRequire";
  public static final String ANY = "MayRequireAnyOf";

  private static final Splitter IDS = Splitter.on(',').trimResults();
  private static final CharMatcher SEPARATORS = CharMatcher.anyOf(";|");
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

  private final ModList mods;
  private final Dialect dialect;
  private final Diagnostics diagnostics;
  private final Map<String, Optional<String>> helps = new ConcurrentHashMap<>();

  public Requirements(ModList mods, Dialect dialect, Diagnostics diagnostics) {
    this.mods = mods;
    this.dialect = dialect;
    this.diagnostics = diagnostics;
  }

  /** Whether an element's conditions are met. An empty one is no condition. */
  public boolean areMet(Element element) {
    return element.attributeCount() == 0
        || (isMet(element.attribute(ALL), true) && isMet(element.attribute(ANY), true));
  }

  /** Whether one condition is met, if there is one. */
  public boolean isMet(@Nullable Attribute condition, boolean whenEmpty) {
    if (condition == null) {
      return true;
    } else if (condition.text().isEmpty()) {
      return whenEmpty;
    }
    boolean all = true;
    boolean any = false;
    for (String id :
        (dialect == Dialect.RIMWORLD ? IDS : IDS.omitEmptyStrings()).split(condition.text())) {
      boolean active = mods.isActive(id);
      all &= active;
      any |= active;
      if (!active) {
        warnIfSimilar(id, condition);
      }
    }
    return condition.name().equals(ALL) ? all : any;
  }

  /** Whether an item of {@code PatchOperationFindMod} names an active mod. */
  public boolean namesActiveMod(Element item) {
    String name = item.text();
    for (Mod mod : mods.mods()) {
      if (mod.name().equals(name)) {
        return true;
      }
    }
    boolean active = dialect == Dialect.DEFSMITH && mods.isActive(name);
    if (!active) {
      warnIfSimilar(name, item);
    }
    return active;
  }

  private void warnIfSimilar(String id, Node place) {
    if (dialect == Dialect.DEFSMITH) {
      helps
          .computeIfAbsent(id, this::help)
          .ifPresent(
              help ->
                  diagnostics.add(
                      ReadFault.SIMILAR_MOD_ID
                          .warning(
                              place.origin(),
                              "no active mod is called " + id + ", so this condition is not met")
                          .withHelp(help)));
    }
  }

  private Optional<String> help(String id) {
    Optional<String> meant = meantBy(id).map(similar -> "did you mean " + similar + "?");
    return meant.isEmpty() && isList(id) ? Optional.of("separate ids with commas") : meant;
  }

  /** An id can hold blanks, so with only those between them, all parts must be ids. */
  private boolean isList(String id) {
    return SEPARATORS.matchesAnyOf(id)
        || Splitter.on(' ').splitToStream(id).allMatch(mods::isActive);
  }

  /**
   * The active mod that was probably meant by an id that none has. Ids that differ only in digits
   * are taken for a series of mods, not for a slip.
   */
  public Optional<String> meantBy(String id) {
    return mods.meantBy(id)
        .filter(mods::isActive)
        .or(() -> Suggestions.closest(id, Lists.transform(mods.mods(), Mod::id)))
        .filter(near -> !DIGITS.removeFrom(near).equalsIgnoreCase(DIGITS.removeFrom(id)));
  }
}
