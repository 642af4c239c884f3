package dev.defsmith.tools.lsp;

import dev.defsmith.core.assist.Draft;
import dev.defsmith.core.assist.Edit;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.jspecify.annotations.Nullable;

/**
 * A file that is open in the editor.
 *
 * @param path null if it is no file of a mod on disk, as a new buffer is not
 * @param isSaved whether it has not been edited since it was last saved
 */
record Document(String uri, @Nullable Path path, int version, Draft draft, boolean isSaved) {
  Document edited(int newVersion, List<TextDocumentContentChangeEvent> changes) {
    Draft next = draft;
    for (TextDocumentContentChangeEvent change : changes) {
      Range range = change.getRange();
      int start = range == null ? 0 : Ranges.offset(next, range.getStart());
      int end = range == null ? next.text().length() : Ranges.offset(next, range.getEnd());
      next = next.with(new Edit(start, Math.max(start, end), change.getText()));
    }
    return new Document(uri, path, newVersion, next, false);
  }

  Document saved() {
    return new Document(uri, path, version, draft, true);
  }
}
