package dev.defsmith.core.language;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.Lookup;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.type.Answer;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xml.XmlReader;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.Translatable;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Words;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Works out the {@link DefTexts} of one bundle, whose keys are a def's id and a field's path. */
final class Injector {
  private final Bundle bundle;
  private final String writer;
  private final Binding binding;
  private final ModList mods;
  private final Defs defs;
  private final Hints hints;
  private final Diagnostics faults = new Diagnostics();
  private final IdentityHashMap<Translatable, String> texts = new IdentityHashMap<>();
  private final IdentityHashMap<Def, Map<String, Translatable>> named = new IdentityHashMap<>();
  private Class<? extends Def> type = Def.class;
  private boolean skippedAny;

  /** One way to read a key. Ids hold dots as paths do, so there are several. */
  private record Split(String name, String path) {
    static List<Split> all(String key) {
      List<Split> splits = new ArrayList<>(2);
      for (int dot = key.indexOf('.');
          dot >= 0 && splits.size() < XmlReader.MAX_DEPTH;
          dot = key.indexOf('.', dot + 1)) {
        splits.add(new Split(key.substring(0, dot), key.substring(dot + 1)));
      }
      return splits;
    }
  }

  Injector(Bundle bundle, Binding binding, Hints hints) {
    this.bundle = bundle;
    this.writer = bundle.place().mod();
    this.binding = binding;
    this.mods = binding.types().mods();
    this.defs = binding.defs();
    this.hints = hints;
  }

  DefTexts run() {
    List<Entry> entries = bundle.entries(mods, faults);
    if (!entries.isEmpty() && findType()) {
      List<Entry> orphans = new ArrayList<>();
      for (Entry entry : entries) {
        if (entry.xml().hasElements()) {
          faults.add(
              LanguageFault.BAD_TRANSLATION
                  .error(entry.xml().origin(), entry.key() + " holds only text")
                  .withHelp(
                      "write one key for each field, as in <Elixir.Label>; " + Entry.MARKUP_HELP));
        } else if (!inject(entry)) {
          orphans.add(entry);
        }
      }
      orphans.forEach(this::reportOrphan);
    }
    List<Diagnostic> found = faults.list();
    return new DefTexts(
        bundle, texts, List.copyOf(named.keySet()), found, found.isEmpty() && !skippedAny);
  }

  /** A folder's name may be in any letter case, and in the plural. */
  private boolean findType() {
    String folder = bundle.place().defType();
    Answer<Types.DefType> answer = binding.types().findDefType(writer, folder);
    if (answer.complaint() != null) {
      for (Types.DefType known : binding.types().defTypes()) {
        String name = ObjectType.nameOf(known.shape().raw());
        if (folder.equalsIgnoreCase(name) || folder.equalsIgnoreCase(name + "s")) {
          answer = binding.types().findDefType(writer, name);
        }
      }
    }
    Types.DefType found = answer.value();
    Answer.Complaint why = answer.complaint();
    if (found != null) {
      type = found.shape().raw().asSubclass(Def.class);
    } else if (why != null) {
      faults.add(
          Bundle.unread(bundle.files().get(0).file(), why.message()).withHelp(why.help().get()));
    }
    return found != null;
  }

  /** Returns whether the key names a def. */
  private boolean inject(Entry entry) {
    Runnable complaint = null;
    for (Split split : Split.all(entry.key())) {
      Optional<ResolvedDef> xml = binding.references().resolve(writer, split.name, type);
      Def def = xml.flatMap(it -> defs.find(type, it.id())).orElse(null);
      if (def == null && xml.isPresent()) {
        skippedAny = true; // That def has errors of its own.
        return true;
      } else if (def != null && put(entry, def, split.path)) {
        return true;
      } else if (def != null) {
        complaint = () -> faults.add(noField(entry, def, split));
      }
    }
    if (complaint != null) {
      complaint.run();
    }
    return complaint != null;
  }

  private boolean put(Entry entry, Def def, String path) {
    Translatable field = fieldsOf(def).get(path);
    if (field != null && !entry.isBlank()) {
      texts.put(field, Entry.textOf(entry.xml()));
    }
    return field != null;
  }

  private Map<String, Translatable> fieldsOf(Def def) {
    return named.computeIfAbsent(def, it -> Fields.of(it, binding.types()));
  }

  private Diagnostic noField(Entry entry, Def def, Split split) {
    Set<String> paths = fieldsOf(def).keySet();
    return entry
        .stale(def.id() + " has no translatable field " + split.path)
        .withHelp(
            Suggestions.closest(split.path, paths)
                .map(near -> didYouMean(split.name, near))
                .orElse(
                    paths.isEmpty()
                        ? "it has none, so remove this"
                        : "translate " + Words.oneOf(paths)));
  }

  private void reportOrphan(Entry entry) {
    List<Split> splits = Split.all(entry.key());
    Diagnostic stale = entry.stale("it names no " + ObjectType.nameOf(type));
    if (splits.isEmpty()) {
      faults.add(stale.withHelp("write a def's id and a field, as in " + entry.key() + ".Label"));
      return;
    }
    Split likely = splits.get(0);
    for (Split split : splits) {
      Lookup<Def> lookup =
          mods.resolve(
              writer, split.name, (mod, id) -> defs.findRenamed(type, mod + "." + id).orElse(null));
      if (lookup instanceof Lookup.Ambiguous<Def> ambiguous) {
        faults.add(entry.stale("several mods have " + split.name).withHelp(ambiguous.help()));
        return;
      } else if (lookup instanceof Lookup.Found<Def> found) {
        followRename(entry, split, found.value());
        return;
      }
      likely = mods.isActive(Ids.owner(split.name)) ? split : likely;
    }
    Split split = likely;
    faults.add(stale.withHelp(hints.search(defs.size(), () -> suggest(split))));
  }

  /** A def that lists the old id among its former ones keeps its translation meanwhile. */
  private void followRename(Entry entry, Split split, Def def) {
    if (!texts.containsKey(fieldsOf(def).get(split.path))) {
      put(entry, def, split.path);
    }
    faults.add(
        entry
            .stale(split.name + " has been renamed to " + def.id())
            .withHelp("write " + nameFor(def, split) + "." + split.path));
  }

  /** A def of a like name; or else the only one, of the mods in question, with no translation. */
  private String suggest(Split split) {
    String owner = Ids.owner(split.name);
    Set<String> owners = Sets.newHashSet(owner.isEmpty() ? writer : owner);
    if (owner.isEmpty()) {
      mods.reach(writer).stream().filter(mod -> !mod.isBuiltIn()).map(Mod::id).forEach(owners::add);
    }
    SetMultimap<String, String> ids = HashMultimap.create();
    List<Def> untranslated = new ArrayList<>();
    for (Def def : defs.all(type)) {
      String mod = Ids.owner(def.id());
      ids.put(mod, def.header().shortId());
      if (owners.contains(mod) && !named.containsKey(def)) {
        untranslated.add(def);
      }
    }
    String help = mods.helpForMissing(writer, split.name, ids::get);
    return help.isEmpty() && untranslated.size() == 1
        ? didYouMean(nameFor(untranslated.get(0), split), split.path)
        : help;
  }

  private static String nameFor(Def def, Split written) {
    return written.name.contains(".") ? def.id() : def.header().shortId();
  }

  private static String didYouMean(String name, String path) {
    return "did you mean " + name + "." + path + "?";
  }
}
