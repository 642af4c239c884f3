package dev.defsmith.tools.lsp;

import com.google.common.collect.Lists;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.Loader;
import dev.defsmith.core.mod.Discovery;
import dev.defsmith.core.mod.Surroundings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What to load for an editor's state. Its paths hold no links, so that a link cannot be pointed
 * elsewhere once it is trusted.
 *
 * @param untrusted the paths that keep all code from running
 * @param complaints what the user must know about the settings
 */
record Project(Discovery search, List<Path> untrusted, List<String> complaints) {
  static final String HOW_TO_TRUST =
      "If you trust this code, add to the server's command in your editor's settings:";

  static Project of(Options options, Editor.State editor) {
    Path base = editor.folders().isEmpty() ? Path.of("").toAbsolutePath() : editor.folders().get(0);
    Settings settings = Settings.of(editor.settings(), options.search(), base);
    Discovery given = settings.search();
    List<String> complaints = new ArrayList<>(settings.complaints());
    List<Path> trusted = Lists.transform(options.trusted(), Uris::real);
    Path game = given.game() == null ? null : Uris.real(given.game());
    if (game != null && !isWithin(game, trusted)) {
      complaints.add(
          "The game's JAR is not opened, as that runs its code. "
              + HOW_TO_TRUST
              + " --trust "
              + game);
      game = null;
    }

    List<Path> paths = new ArrayList<>();
    given.paths().forEach(path -> add(path, paths));
    editor
        .folders()
        .forEach(folder -> Surroundings.modsIn(folder).ifPresent(mods -> add(mods, paths)));
    for (Document document : editor.documents()) {
      Path file = document.path();
      if (file != null && Files.isRegularFile(file) && !isWithin(file, paths)) {
        Surroundings.modOf(file)
            .or(() -> Optional.of(file).filter(lone -> document.draft().holdsContent()))
            .ifPresent(mod -> add(mod, paths));
      }
    }
    Discovery search =
        new Discovery(paths, given.modsConfig(), given.gameVersion(), game, given.dialect());
    Surroundings.dependenciesBeside(search.in(paths)).forEach(mod -> add(mod, paths));
    return new Project(
        search.in(paths),
        paths.stream().filter(path -> !isWithin(path, trusted)).toList(),
        complaints);
  }

  Loader loader() {
    Loader loader = Defsmith.loader().search(search);
    return untrusted.isEmpty() ? loader : loader.refuseCode();
  }

  private static void add(Path path, List<Path> paths) {
    Path real = Uris.real(path);
    if (!paths.contains(real)) {
      paths.add(real);
    }
  }

  private static boolean isWithin(Path path, List<Path> folders) {
    return folders.stream()
        .anyMatch(folder -> path.startsWith(folder) || Uris.real(path).startsWith(folder));
  }
}
