package dev.defsmith.tools.lsp;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** What the editor has told the server. Safe for threads. */
final class Editor {
  private final Map<String, Document> documents = new LinkedHashMap<>();
  private final Set<Path> folders = new LinkedHashSet<>();
  private JsonObject settings = new JsonObject();

  /** All of it at one moment. */
  record State(List<Path> folders, JsonObject settings, List<Document> documents) {}

  synchronized State state() {
    return new State(List.copyOf(folders), settings, List.copyOf(documents.values()));
  }

  synchronized Optional<Document> document(String uri) {
    return Optional.ofNullable(documents.get(uri));
  }

  synchronized void open(Document document) {
    documents.put(document.uri(), document);
  }

  synchronized void update(String uri, UnaryOperator<Document> change) {
    documents.computeIfPresent(uri, (key, document) -> change.apply(document));
  }

  synchronized void close(String uri) {
    documents.remove(uri);
  }

  synchronized void addFolder(String uri) {
    Uris.path(uri).ifPresent(folders::add);
  }

  synchronized void removeFolder(String uri) {
    Uris.path(uri).ifPresent(folders::remove);
  }

  synchronized void configure(JsonObject newSettings) {
    settings = newSettings;
  }
}
