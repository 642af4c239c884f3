package dev.defsmith.tools.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import com.google.gson.JsonElement;
import dev.defsmith.core.mod.Discovery;
import dev.defsmith.core.xml.Dialect;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Plays an editor on a temporary folder. In a document's text, {@code ^} marks the caret. */
abstract class InEditor {
  @TempDir Path dir;
  Connection server;
  List<Path> trusted = List.of();
  Locale language = Locale.ENGLISH;
  Map<String, Object> settings = Map.of();
  Map<String, Object> abilities =
      Map.of(
          "textDocument",
          Map.of(
              "completion", Map.of("completionItem", Map.of("snippetSupport", true)),
              "hover", Map.of("contentFormat", List.of("markdown"))));

  /** The document that is being edited. */
  String uri;

  String text;

  private final Set<String> opened = new HashSet<>();
  private Map<String, Integer> caret = Map.of("line", 0, "character", 0);
  private int version;

  @AfterEach
  void hangUp() throws IOException {
    if (server != null) {
      assertThat(messages()).noneMatch(message -> message.contains("fault in Defsmith"));
      server.close();
    }
  }

  void write(String path, String content) {
    try {
      Files.createDirectories(dir.resolve(path).getParent());
      Files.writeString(dir.resolve(path), content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void about(String mod, String... needs) {
    String items =
        Stream.of(needs)
            .map(id -> "<li><packageId>" + id + "</packageId></li>")
            .collect(Collectors.joining());
    write(
        mod + "/About/About.xml",
        "<ModMetaData><packageId>"
            + Path.of(mod).getFileName()
            + "</packageId><modDependencies>"
            + items
            + "</modDependencies></ModMetaData>");
  }

  /** Starts the server on some workspace folders, or on none. */
  JsonElement start(String... folders) {
    try {
      server =
          new Connection(
              new Options(
                  new Discovery(List.of(), null, null, null, Dialect.DEFSMITH),
                  language,
                  trusted,
                  100,
                  false,
                  "test"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return initialize(folders);
  }

  JsonElement initialize(String... folders) {
    JsonElement result =
        server.ask(
            "initialize",
            Map.of(
                "capabilities", abilities,
                "initializationOptions", settings,
                "workspaceFolders",
                    Stream.of(folders)
                        .map(folder -> Map.of("uri", uri(folder), "name", folder))
                        .toList()));
    server.tell("initialized", Map.of());
    return result;
  }

  String uri(String path) {
    return dir.resolve(path).toUri().toString();
  }

  /**
   * Makes a file's text this, without saving it. A file that is not on disk is saved empty first.
   */
  void type(String path, String marked) {
    if (Files.notExists(dir.resolve(path))) {
      write(path, path.contains("Patches/") ? "<Patch/>" : "<Defs/>");
    }
    typeIn(uri(path), marked);
  }

  void typeIn(String documentUri, String marked) {
    if (server == null) {
      start("");
    }
    uri = documentUri;
    text = marked.replace("^", "");
    String before = marked.substring(0, Math.max(0, marked.indexOf('^')));
    caret =
        Map.of(
            "line",
            CharMatcher.is('\n').countIn(before),
            "character",
            before.length() - before.lastIndexOf('\n') - 1);
    if (opened.add(uri)) {
      server.tell(
          "textDocument/didOpen",
          Map.of(
              "textDocument",
              Map.of("uri", uri, "languageId", "xml", "version", ++version, "text", text)));
    } else {
      change(Map.of("text", text));
    }
  }

  void change(Object... changes) {
    server.tell(
        "textDocument/didChange",
        Map.of(
            "textDocument", Map.of("uri", uri, "version", ++version), "contentChanges", changes));
  }

  void close() {
    server.tell("textDocument/didClose", Map.of("textDocument", Map.of("uri", uri)));
    opened.remove(uri);
  }

  JsonElement ask(String method) {
    return server.ask(
        "textDocument/" + method,
        Map.of(
            "textDocument", Map.of("uri", uri == null ? "untitled:none" : uri),
            "position", caret,
            "range",
                Map.of(
                    "start",
                    Map.of("line", 0, "character", 0),
                    "end",
                    Map.of("line", 999, "character", 0)),
            "context",
                Map.of("includeDeclaration", false, "triggerKind", 1, "diagnostics", List.of())));
  }

  /** Waits until all that was sent is checked, as a definition waits for that. */
  void settle() {
    ask("definition");
  }

  /** The latest diagnostics of a file. */
  List<JsonElement> published(String path) {
    settle();
    return server.notifications.stream()
        .filter(
            message ->
                get(message, "method").endsWith("publishDiagnostics")
                    && get(message, "params/uri").equals(uri(path)))
        .map(message -> at(message, "params/diagnostics").getAsJsonArray().asList())
        .reduce(List.of(), (earlier, later) -> later);
  }

  List<String> codes(String path) {
    return Lists.transform(published(path), diagnostic -> get(diagnostic, "code"));
  }

  List<String> messages() {
    settle();
    return server.notifications.stream()
        .filter(message -> get(message, "method").equals("window/showMessage"))
        .map(message -> get(message, "params/message"))
        .toList();
  }

  List<JsonElement> offers() {
    settle();
    return at(ask("completion"), "items").getAsJsonArray().asList();
  }

  List<String> labels() {
    return Lists.transform(offers(), item -> get(item, "label"));
  }

  /** The text after taking an offer. */
  String accept(String label) {
    return apply(List.of(at(offers().get(labels().indexOf(label)), "textEdit")));
  }

  /** The text after some edits, which are in document order. */
  String apply(List<JsonElement> edits) {
    StringBuilder edited = new StringBuilder(text);
    for (JsonElement edit : Lists.reverse(edits)) {
      edited.replace(
          offset(text, at(edit, "range/start")),
          offset(text, at(edit, "range/end")),
          get(edit, "newText"));
    }
    return edited.toString();
  }

  /** Each location as its file's name, its line from 1, and the text of its range. */
  List<String> places(String method) {
    List<String> places = new ArrayList<>();
    for (JsonElement place : ask(method).getAsJsonArray()) {
      Path file = Path.of(URI.create(get(place, "uri")));
      try {
        String content = get(place, "uri").equals(uri) ? text : Files.readString(file);
        places.add(
            file.getFileName()
                + ":"
                + (at(place, "range/start/line").getAsInt() + 1)
                + " "
                + covered(content, place));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return places;
  }

  String hover() {
    return get(ask("hover"), "contents/value");
  }

  static String covered(String content, JsonElement ranged) {
    return content.substring(
        offset(content, at(ranged, "range/start")), offset(content, at(ranged, "range/end")));
  }

  private static int offset(String content, JsonElement position) {
    int offset = 0;
    for (int line = at(position, "line").getAsInt(); line > 0; line--) {
      offset = content.indexOf('\n', offset) + 1;
    }
    return offset + at(position, "character").getAsInt();
  }

  static JsonElement at(JsonElement json, String path) {
    for (String step : path.split("/", -1)) {
      json =
          json.isJsonArray()
              ? json.getAsJsonArray().get(Integer.parseInt(step))
              : json.getAsJsonObject().get(step);
    }
    return json;
  }

  static String get(JsonElement json, String path) {
    return at(json, path).getAsString();
  }
}
