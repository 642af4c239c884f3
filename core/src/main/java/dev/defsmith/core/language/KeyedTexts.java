package dev.defsmith.core.language;

import com.google.common.collect.Sets;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.read.Ids;
import dev.defsmith.schemas.model.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * The keyed texts of all mods. A short key in the default language declares it, as an Id declares a
 * def. Every other entry names a declared key, by the one rule for names.
 */
final class KeyedTexts {
  private final List<Bundle> bundles;
  private final ModList mods;
  private final Locale defaultLanguage;
  private final Diagnostics faults = new Diagnostics();
  private final Hints hints = new Hints();
  private final boolean isComplete;

  /** By mod and short key. */
  private final Map<String, Map<String, Message>> declared = new LinkedHashMap<>();

  /** By language and full key. */
  private final Map<Locale, Map<String, Message>> messages = new HashMap<>();

  private int declaredCount;

  private record Written(Locale language, Entry entry, Message message) {}

  KeyedTexts(List<Bundle> bundles, ModList mods, Locale defaultLanguage) {
    this.bundles = bundles;
    this.mods = mods;
    this.defaultLanguage = defaultLanguage;
    Map<Locale, MessageReader> readers = new HashMap<>();
    List<Written> all = new ArrayList<>();
    for (Bundle bundle : bundles) {
      Locale language = bundle.place().language();
      MessageReader reader = readers.computeIfAbsent(language, it -> new MessageReader(it, faults));
      for (Entry entry : bundle.entries(mods, faults)) {
        all.add(new Written(language, entry, reader.read(entry.xml())));
      }
    }
    isComplete =
        bundles.stream()
            .noneMatch(it -> it.isBroken() && it.place().language().equals(defaultLanguage));
    all.stream().filter(it -> it.language.equals(defaultLanguage)).forEach(this::declare);
    all.forEach(this::place);
  }

  boolean isOf(List<Bundle> others) {
    return others.size() == bundles.size()
        && IntStream.range(0, others.size())
            .allMatch(i -> others.get(i).isUnchangedFrom(bundles.get(i)));
  }

  List<Diagnostic> faults() {
    return faults.list();
  }

  Map<String, Message> in(Locale language) {
    return messages.getOrDefault(language, Map.of());
  }

  /** Each full key with the text that declares it. */
  void forEachKey(BiConsumer<String, Message> action) {
    declared.forEach(
        (mod, keys) -> keys.forEach((key, message) -> action.accept(mod + "." + key, message)));
  }

  private void declare(Written text) {
    String mod = text.entry.xml().mod();
    String key = text.entry.key();
    if (!key.contains(".") || Ids.owner(key).equalsIgnoreCase(mod)) {
      declared.computeIfAbsent(mod, id -> new HashMap<>()).put(Ids.shortPart(key), text.message);
      declaredCount++;
    }
  }

  private void place(Written text) {
    Entry entry = text.entry;
    Lookup<Message> lookup =
        mods.resolve(entry.xml().mod(), entry.key(), (mod, key) -> keysOf(mod).get(key));
    if (lookup instanceof Lookup.Found<Message> found) {
      // In the default language there is nothing to fall back on, so a blank is the text.
      if (!entry.isBlank() || text.language.equals(defaultLanguage)) {
        messages
            .computeIfAbsent(text.language, language -> new HashMap<>())
            .put(found.fullName(), text.message);
      }
      if (!text.language.equals(defaultLanguage)
          && text.message.isSound()
          && found.value().isSound()) {
        checkArguments(text.message, found.value());
      }
    } else if (lookup instanceof Lookup.Ambiguous<Message> ambiguous) {
      faults.add(entry.stale("several mods have this key").withHelp(ambiguous.help()));
    } else if (isComplete) {
      faults.add(
          entry
              .stale(
                  "no text in the default language, "
                      + defaultLanguage.toLanguageTag()
                      + ", has this key")
              .withHelp(hints.search(declaredCount, () -> help(text))));
    }
  }

  private String help(Written text) {
    String key = text.entry.key();
    if (key.contains(".") && !mods.isActive(Ids.owner(key))) {
      return text.language.equals(defaultLanguage)
          ? "what stands before the last dot is a mod's id; for a key of your own, write "
              + key.replace('.', '_')
          : "";
    }
    return mods.helpForMissing(text.entry.xml().mod(), key, mod -> keysOf(mod).keySet());
  }

  /** A translation may leave an argument out, but the game passes only those of the original. */
  private void checkArguments(Message translation, Message original) {
    Set<String> passed = original.arguments();
    for (String name : Sets.difference(translation.arguments(), passed)) {
      List<String> shown = passed.stream().map(it -> "{" + it + "}").toList();
      faults.add(
          LanguageFault.UNKNOWN_ARGUMENT
              .warning(translation.origin(), "the original text has no argument {" + name + "}")
              .withRelated(original.origin(), "the original")
              .withHelp(
                  passed.isEmpty()
                      ? "it has none, so leave this one out"
                      : (name.equals(translation.counted())
                          ? "set Count to " + Words.oneOf(passed)
                          : "use " + Words.oneOf(shown))));
    }
  }

  private Map<String, Message> keysOf(String mod) {
    return declared.getOrDefault(mod, Map.of());
  }
}
