package dev.defsmith.tools.lsp;

import dev.defsmith.core.Prepared;
import dev.defsmith.core.Watcher;
import dev.defsmith.core.assist.Assistant;
import dev.defsmith.core.assist.Draft;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.jspecify.annotations.Nullable;

/** Loads the mods with the editor's text, each time on top of the time before. For one thread. */
final class Checker {
  private final Options options;
  private final Editor editor;
  private final Copies copies;
  private final Publisher publisher;

  private @Nullable Analysis last;
  private @Nullable Watcher watcher;

  Checker(Options options, Editor editor, Copies copies, Publisher publisher) {
    this.options = options;
    this.editor = editor;
    this.copies = copies;
    this.publisher = publisher;
  }

  /**
   * Loads and publishes the diagnostics.
   *
   * @param findsMods whether anything but the text of open documents has changed
   * @param onChange told of later changes on the disk
   */
  Analysis check(boolean findsMods, Runnable onChange) {
    long start = System.nanoTime();
    Editor.State state = editor.state();
    Analysis before = last;
    Project project = before == null || findsMods ? Project.of(options, state) : before.project;
    Prepared earlier =
        before != null && before.project.search().equals(project.search()) ? before.prepared : null;
    Prepared base =
        earlier != null
            ? earlier
            : project.loader().defaultLanguage(options.defaultLanguage()).prepare();
    Map<Path, String> unsaved = unsaved(state.documents(), base);
    Prepared prepared = earlier == null && unsaved.isEmpty() ? base : base.again(unsaved);
    Analysis analysis = new Analysis(project, prepared, state.documents(), copies);
    last = analysis;
    publisher.publish(analysis);
    if (options.logsTimings()) {
      publisher.log(
          "Checked "
              + prepared.resolvedDefs().size()
              + " defs in "
              + (System.nanoTime() - start) / 1_000_000
              + " ms");
    }

    if (earlier == null) {
      watch(prepared, onChange);
    }
    return analysis;
  }

  /** Builds what the next requests will need. */
  void prepareAnswers(Analysis analysis, boolean isFirst) {
    Assistant assistant = analysis.assistant();
    if (analysis.hasOpenPatch()) {
      assistant.prepareForPatches();
    }
    if (isFirst) {
      // Writing the answer takes as long again the first time.
      MessageJsonHandler.toString(Abilities.of(null).list(assistant.warmUp(), new Draft("")));
    }
  }

  /** A saved file is left to be read from the disk, where its encoding can be wrong. */
  private static Map<Path, String> unsaved(List<Document> documents, Prepared prepared) {
    Map<Path, String> unsaved = new HashMap<>();
    for (Document document : documents) {
      Path path = document.path();
      if (path != null && !document.isSaved()) {
        unsaved.put(
            Analysis.fileOf(document, prepared)
                .map(file -> Path.of(file.name()))
                .orElseGet(() -> Uris.real(path)),
            document.draft().text());
      }
    }
    return unsaved;
  }

  void fail(Throwable fault) {
    publisher.fail(fault);
  }

  private void watch(Prepared prepared, Runnable onChange) {
    stopWatching();
    try {
      watcher = prepared.watch(onChange);
    } catch (UncheckedIOException e) {
      publisher.show(
          MessageType.Warning,
          "Changes that other programs make are seen only with your next edit: " + e.getMessage());
    }
  }

  void stopWatching() {
    Optional.ofNullable(watcher).ifPresent(Watcher::close);
  }
}
