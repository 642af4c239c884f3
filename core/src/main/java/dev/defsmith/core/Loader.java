package dev.defsmith.core;

import dev.defsmith.core.language.LanguageOptions;
import dev.defsmith.core.mod.Discovery;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.patches.weave.PatchFailure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Says what to load and how. It can be used for any number of loads. */
public final class Loader {
  private final List<Path> paths = new ArrayList<>();
  private @Nullable Path modsConfig;
  private @Nullable String gameVersion;
  private @Nullable Path game;
  private Dialect dialect = Dialect.DEFSMITH;
  private Locale defaultLanguage = Locale.ENGLISH;
  private final List<Locale> checkedLanguages = new ArrayList<>();
  private boolean refuseCode;
  private boolean dropFaultyMods;
  private Consumer<Progress> progress = step -> {};
  private Consumer<PatchFailure> patchFailures = failure -> {};

  Loader() {}

  /** Adds places to load from: each a folder of mods, one mod, or one XML file. */
  public Loader mods(Path... paths) {
    this.paths.addAll(List.of(paths));
    return this;
  }

  /** The list of active mods, in place of a {@code ModsConfig.xml} in the mods folder. */
  public Loader modsConfig(Path file) {
    modsConfig = file;
    return this;
  }

  /** The version that mods' supported versions and version folders are held against. */
  public Loader gameVersion(String version) {
    gameVersion = version;
    return this;
  }

  /** Takes the built-in mods from a game's JAR, not from the class path. */
  public Loader game(Path jar) {
    game = jar;
    return this;
  }

  /** Checks RimWorld mods as that version of the game reads them. They can only be prepared. */
  public Loader rimworld(String version) {
    dialect = Dialect.RIMWORLD;
    return gameVersion(version);
  }

  /** Takes over all that a search says: the paths, the list of mods, the game and its version. */
  public Loader search(Discovery search) {
    paths.addAll(search.paths());
    modsConfig = search.modsConfig();
    gameVersion = search.gameVersion();
    game = search.game();
    dialect = search.dialect();
    return this;
  }

  /** The language that defs are written in and that others fall back on. English unless set. */
  public Loader defaultLanguage(Locale language) {
    defaultLanguage = language;
    return this;
  }

  /** Warns of each keyed text and def field that is not translated into a language. */
  public Loader checkLanguage(Locale language) {
    checkedLanguages.add(language);
    return this;
  }

  /** Opens no mod's JAR. XML that needs a class from one stays unchecked. */
  public Loader refuseCode() {
    refuseCode = true;
    return this;
  }

  /**
   * Leaves out each mod that has an error, with the mods that need it, and loads the rest as if
   * those were absent. {@link Prepared#dropped} says which and why.
   */
  public Loader dropFaultyMods() {
    dropFaultyMods = true;
    return this;
  }

  /** A listener for a loading screen. It is called from the loading threads, one at a time. */
  public Loader progress(Consumer<Progress> listener) {
    progress = listener;
    return this;
  }

  /**
   * A listener for each exception that a mod's method patch throws. It is called on the thread that
   * threw, and the exception then travels on.
   */
  public Loader onPatchFailure(Consumer<PatchFailure> listener) {
    patchFailures = listener;
    return this;
  }

  /** Reads and checks everything, but patches no method and starts no mod. Faults are values. */
  public Prepared prepare() {
    return Prepared.next(new Series(settings()), Map.of());
  }

  /**
   * Gives the same as {@link #prepare}, but sooner where another load has the same files. It takes
   * that one's place as {@link Prepared#again} does.
   */
  public Prepared prepareAfter(Prepared earlier) {
    synchronized (earlier.series) {
      return Prepared.next(earlier.series.branch(settings()), Map.of());
    }
  }

  private Settings settings() {
    Discovery discovery = new Discovery(List.copyOf(paths), modsConfig, gameVersion, game, dialect);
    LanguageOptions languages = new LanguageOptions(defaultLanguage, List.copyOf(checkedLanguages));
    return new Settings(discovery, languages, refuseCode, dropFaultyMods, progress, patchFailures);
  }

  /**
   * Prepares and activates.
   *
   * @throws LoadException with every diagnostic, if there is any error
   */
  public Content load() {
    return prepare().activate();
  }
}
