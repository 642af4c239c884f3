package dev.defsmith.core.mod;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.mod.Manifest.Dependency;
import dev.defsmith.core.mod.Manifest.Mention;
import dev.defsmith.core.mod.Manifest.Supported;
import dev.defsmith.core.xml.Dialect;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Checks what mods ask of one another, of the game and of Java.
 *
 * @param active the active mods by folded id
 */
record Requirements(
    Map<String, Manifest> active,
    InstalledIds installed,
    @Nullable Version game,
    Dialect dialect,
    Diagnostics out) {

  /** The id by which a mod asks for a version of Java. */
  static final String JAVA = "java";

  /** The active mod that serves a dependency. */
  static Optional<Manifest> provider(Dependency dependency, Map<String, Manifest> active) {
    for (String id : dependency.ids()) {
      Manifest found = active.get(ModList.fold(id));
      if (found != null) {
        return Optional.of(found);
      }
    }
    return Optional.empty();
  }

  static boolean isPartOfRimWorld(String id) {
    return ModList.fold(id).startsWith("ludeon.rimworld");
  }

  static String howToGet(String id, String url, Dialect dialect) {
    if (dialect == Dialect.RIMWORLD && isPartOfRimWorld(id)) {
      return "it is part of the game: give the game's Data folder as one more path";
    } else if (dialect == Dialect.DEFSMITH && id.equalsIgnoreCase(LoadOrder.CORE)) {
      return "it is not a mod to install: this game does not ship it";
    }
    return "install " + id + (url.isEmpty() ? "" : " from " + url);
  }

  void check(Manifest mod) {
    checkGame(mod);
    for (Dependency dependency : mod.dependencies()) {
      check(mod, dependency);
    }
    for (Mention rival : mod.incompatible()) {
      Manifest other = active.get(ModList.fold(rival.id()));
      if (other != null && !other.id().equals(mod.id())) {
        String which = other.mod().isBuiltIn() ? mod.id() : "one of them";
        out.add(
            ModFault.INCOMPATIBLE_MODS
                .in(
                    dialect,
                    rival.origin(),
                    mod.id() + " does not work together with " + other.id())
                .withRelated(other.origin(), other.id() + " is active")
                .withHelp("remove or deactivate " + which));
      }
    }
    for (List<Mention> rules : List.of(mod.loadAfter(), mod.loadBefore(), mod.incompatible())) {
      rules.forEach(rule -> installed.checkSpelling(rule, out));
    }
  }

  private void checkGame(Manifest mod) {
    Version actual = game;
    List<VersionRange> ranges = mod.supported().stream().map(Supported::versions).toList();
    if (actual == null || ranges.isEmpty() || ranges.stream().anyMatch(r -> r.contains(actual))) {
      return;
    }
    Origin origin = mod.supported().get(0).origin();
    String wanted = ranges.stream().map(Object::toString).collect(Collectors.joining(" or "));
    String message = mod.id() + " is made for game version " + wanted + ", but this is " + actual;
    out.add(
        ranges.stream().allMatch(range -> range.isAbove(actual))
            ? ModFault.GAME_VERSION
                .in(dialect, origin, message)
                .withHelp("the game is too old: update it, or use an older release of " + mod.id())
            : ModFault.GAME_VERSION
                .warning(origin, message)
                .withHelp("look for a release of " + mod.id() + " that supports " + actual));
  }

  private void check(Manifest mod, Dependency dependency) {
    Manifest provider = provider(dependency, active).orElse(null);
    if (provider != null) {
      checkVersion(mod, dependency, provider);
    } else if (dependency.id().equalsIgnoreCase(JAVA)) {
      String running = String.valueOf(Runtime.version().feature());
      if (!dependency.versions().contains(Version.parse(running).orElseThrow())) {
        out.add(
            unfit(mod, dependency, "Java", "this is Java " + running)
                .withHelp("run the game with Java " + dependency.versions()));
      }
    } else if (dependency.optional()) {
      installed.checkSpelling(new Mention(dependency.id(), dependency.origin()), out);
    } else {
      missing(mod, dependency);
    }
  }

  private void missing(Manifest mod, Dependency dependency) {
    String id = dependency.id();
    boolean inactive = installed.has(id);
    boolean isAlone =
        mod.mod().place().named()
            && !mod.mod().isBuiltIn()
            && !isPartOfRimWorld(id)
            && !id.equalsIgnoreCase(LoadOrder.CORE);
    String name = dependency.name().isEmpty() ? id : dependency.name() + " (" + id + ")";
    String needed = (name + " " + dependency.versions()).strip();
    String message =
        mod.id() + " needs " + needed + ", which is " + (inactive ? "not active" : "missing");
    String help =
        inactive
            ? "add <li>" + id + "</li> to <activeMods> in ModsConfig.xml"
            : installed
                .meantBy(id)
                .filter(meant -> dialect == Dialect.DEFSMITH && !meant.equals(mod.id()))
                .map(meant -> "did you mean " + meant + "?")
                .orElse(
                    howToGet(id, dependency.url(), dialect)
                        + (isAlone ? ", or give its folder as one more path" : ""));
    out.add(ModFault.MISSING_DEPENDENCY.in(dialect, dependency.origin(), message).withHelp(help));
  }

  private void checkVersion(Manifest mod, Dependency dependency, Manifest provider) {
    VersionRange wanted = dependency.versions();
    Version found = Version.parse(provider.version()).orElse(null);
    if (wanted.bounds().isEmpty() || (found != null && wanted.contains(found))) {
      return;
    }
    String id = provider.id();
    String state;
    String help;
    if (found == null) {
      state =
          provider.version().isEmpty()
              ? id + " states no version"
              : "its version '" + provider.version() + "' is not a number";
      help = id + " needs a <modVersion> such as 1.0 in About/About.xml";
    } else if (provider.mod().isBuiltIn()) {
      state = "the game ships " + found;
      help =
          wanted.isAbove(found)
              ? "the game is too old: update it, or use an older release of " + mod.id()
              : "update " + mod.id();
    } else {
      state = found + " is installed";
      help =
          wanted.isAbove(found)
              ? "update "
                  + id
                  + " to "
                  + wanted
                  + (dependency.url().isEmpty() ? "" : " from " + dependency.url())
              : "update " + mod.id() + ", or go back to " + id + " " + wanted;
    }
    out.add(
        unfit(mod, dependency, id, state)
            .withRelated(provider.origin(), "this is the " + id + " that was found")
            .withHelp(help));
  }

  private Diagnostic unfit(Manifest mod, Dependency dependency, String name, String state) {
    String verb = dependency.optional() ? " works only with " : " needs ";
    String message = mod.id() + verb + name + " " + dependency.versions() + ", but " + state;
    return ModFault.DEPENDENCY_VERSION.in(dialect, dependency.origin(), message);
  }
}
