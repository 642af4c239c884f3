package dev.defsmith.core.language;

import com.google.common.collect.Lists;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.read.XmlFile;
import dev.defsmith.schemas.Translatable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code Languages/} folders of one load. */
public final class Languages {
  private final Locale defaultLanguage;
  private final XmlContext context;
  private final Binding binding;
  private final List<XmlFile> files;
  private final Map<Bundle.Place, Bundle> bundles = new LinkedHashMap<>();
  private final @Nullable KeyedTexts keyed;
  private final Map<Bundle.Place, DefTexts> injected = new LinkedHashMap<>();
  private final Map<Locale, Language> made = new ConcurrentHashMap<>();

  /**
   * Reads and checks every language.
   *
   * @param earlier those of an earlier run, from which all that is unchanged is taken over
   * @param unsaved text to take in place of files, by their absolute paths
   */
  public Languages(
      LanguageOptions options,
      XmlContext context,
      Binding binding,
      @Nullable Languages earlier,
      Map<Path, String> unsaved) {
    this.defaultLanguage = options.defaultLanguage();
    this.context = context;
    this.binding = binding;
    Diagnostics out = context.diagnostics();
    Map<ModFile, Bundle.Place> places = Bundle.places(context.mods(), out);
    List<ModFile> listed = List.copyOf(places.keySet());
    List<XmlFile> known = earlier == null ? List.of() : earlier.files;
    files = ModXml.read(listed, context.ids(), known, unsaved, file -> {}, out).files();
    for (int i = 0; i < files.size(); i++) {
      bundles
          .computeIfAbsent(places.get(listed.get(i)), place -> new Bundle(place, new ArrayList<>()))
          .files()
          .add(files.get(i));
    }

    Languages usable =
        earlier != null && !files.isEmpty() && earlier.context.agreesWith(context) ? earlier : null;
    keyed = readKeyed(usable == null ? null : usable.keyed);
    if (keyed != null) {
      out.addAll(keyed.faults());
    }
    inject(usable != null && binding.hasIdsOf(usable.binding) ? usable.injected : Map.of());
    options.checked().forEach(this::reportMissing);
  }

  private @Nullable KeyedTexts readKeyed(@Nullable KeyedTexts earlier) {
    List<Bundle> all = bundles.values().stream().filter(Bundle::isKeyed).toList();
    if (all.isEmpty()) {
      return null;
    }
    return earlier != null && earlier.isOf(all)
        ? earlier
        : new KeyedTexts(all, context.mods(), defaultLanguage);
  }

  private void inject(Map<Bundle.Place, DefTexts> earlier) {
    Hints hints = new Hints();
    for (Bundle bundle : bundles.values()) {
      if (!bundle.isKeyed()) {
        DefTexts texts = earlier.get(bundle.place());
        if (texts == null || !texts.holds(bundle, binding.defs())) {
          texts = new Injector(bundle, binding, hints).run();
        }
        injected.put(bundle.place(), texts);
        context.diagnostics().addAll(texts.faults());
      }
    }
  }

  private void reportMissing(Locale language) {
    List<Locale> own = LanguageNames.widening(language);
    boolean isBroken =
        bundles.values().stream()
            .anyMatch(bundle -> own.contains(bundle.place().language()) && bundle.isBroken());
    if (!own.contains(defaultLanguage) && !isBroken) {
      Gaps gaps = new Gaps(merge(language, own), context.diagnostics());
      gaps.inDefs(binding);
      if (keyed != null) {
        keyed.forEachKey(gaps::inKey);
      }
    }
  }

  /** The default language, and then each other one that a mod has a file for, by its tag. */
  public List<Locale> available() {
    return Stream.concat(
            Stream.of(defaultLanguage),
            bundles.keySet().stream()
                .map(Bundle.Place::language)
                .sorted(Comparator.comparing(Locale::toLanguageTag)))
        .distinct()
        .toList();
  }

  /** The texts for a player of any language, available or not. */
  public Language in(Locale language) {
    return made.computeIfAbsent(
        language,
        unused -> {
          List<Locale> chain = LanguageNames.widening(language);
          chain.add(defaultLanguage);
          return merge(language, chain);
        });
  }

  /**
   * @param chain the strongest language first
   */
  private Language merge(Locale language, List<Locale> chain) {
    Map<String, Message> messages = new HashMap<>();
    IdentityHashMap<Translatable, String> fields = new IdentityHashMap<>();
    for (Locale each : Lists.reverse(chain)) {
      messages.putAll(keyed == null ? Map.of() : keyed.in(each));
      for (DefTexts texts : injected.values()) {
        if (texts.bundle().place().language().equals(each)) {
          fields.putAll(texts.texts());
        }
      }
    }
    return new Language(language, messages, fields);
  }
}
