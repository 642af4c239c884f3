package dev.defsmith.benchmarks.lsp;

import com.google.common.base.CharMatcher;
import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;

/** An editor with one document open, on a server in a process of its own. */
final class LspClient implements LanguageClient, AutoCloseable {
  private final Process process;
  private final LanguageServer server;
  private final ExecutorService reader = Executors.newSingleThreadExecutor();
  private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
  private String uri = "";
  private String text = "";
  private int version;

  LspClient(String launcher, Path workspace) throws IOException {
    warmUp();
    process =
        new ProcessBuilder(launcher, "lsp", "--trust", workspace.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    Launcher<LanguageServer> connection =
        LSPLauncher.createClientLauncher(
            this, process.getInputStream(), process.getOutputStream(), reader, null);
    Future<Void> unused = connection.startListening();
    server = connection.getRemoteProxy();
    InitializeParams params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities());
    params.setWorkspaceFolders(List.of(new WorkspaceFolder(workspace.toUri().toString(), "mods")));
    server.initialize(params).join();
    server.initialized(new InitializedParams());
  }

  /** An editor's own code is warm, so loading this client's must not count as the server's time. */
  private static void warmUp() {
    Gson gson = new MessageJsonHandler(Map.of()).getGson();
    CompletionItem item = new CompletionItem("");
    item.setTextEdit(Either.forLeft(new TextEdit(new Range(new Position(), new Position()), "")));
    for (Object message :
        List.of(
            new CompletionParams(new TextDocumentIdentifier(""), new Position()),
            new CompletionList(Collections.nCopies(1000, item)))) {
      Object unused = gson.fromJson(gson.toJson(message), message.getClass());
    }
  }

  void open(Path file) throws IOException {
    uri = file.toUri().toString();
    text = Files.readString(file);
    server
        .getTextDocumentService()
        .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "xml", ++version, text)));
  }

  /** Replaces some characters after the first place that holds a text, and gives the new caret. */
  Position type(String after, int erased, String typed) {
    int start = text.indexOf(after) + after.length();
    var change =
        new TextDocumentContentChangeEvent(
            new Range(position(start), position(start + erased)), typed);
    text = text.substring(0, start) + typed + text.substring(start + erased);
    server
        .getTextDocumentService()
        .didChange(
            new DidChangeTextDocumentParams(
                new VersionedTextDocumentIdentifier(uri, ++version), List.of(change)));
    return position(start + typed.length());
  }

  /** Waits for the diagnostics of the present text, and counts them. */
  int diagnostics() throws InterruptedException {
    while (true) {
      PublishDiagnosticsParams next = published.take();
      if (next.getUri().equals(uri) && Objects.equals(next.getVersion(), version)) {
        return next.getDiagnostics().size();
      }
    }
  }

  int complete(Position caret) {
    return server
        .getTextDocumentService()
        .completion(new CompletionParams(new TextDocumentIdentifier(uri), caret))
        .join()
        .getRight()
        .getItems()
        .size();
  }

  int define(Position caret) {
    return server
        .getTextDocumentService()
        .definition(new DefinitionParams(new TextDocumentIdentifier(uri), caret))
        .join()
        .getLeft()
        .size();
  }

  int refer(Position caret) {
    return server
        .getTextDocumentService()
        .references(
            new ReferenceParams(new TextDocumentIdentifier(uri), caret, new ReferenceContext(true)))
        .join()
        .size();
  }

  boolean hover(Position caret) {
    return server
            .getTextDocumentService()
            .hover(new HoverParams(new TextDocumentIdentifier(uri), caret))
            .join()
        != null;
  }

  /** The most memory that the server has held, where the system tells it. */
  private String peakMemory() throws IOException {
    Path status = Path.of("/proc", String.valueOf(process.pid()), "status");
    return Files.exists(status)
        ? Files.readAllLines(status).stream()
            .filter(line -> line.startsWith("VmHWM"))
            .findFirst()
            .orElse("")
        : "";
  }

  private Position position(int offset) {
    String before = text.substring(0, offset);
    return new Position(
        CharMatcher.is('\n').countIn(before), offset - before.lastIndexOf('\n') - 1);
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
    published.add(diagnostics);
  }

  @Override
  public void showMessage(MessageParams message) {
    System.err.println(message.getMessage());
  }

  @Override
  public void logMessage(MessageParams message) {
    showMessage(message);
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void telemetryEvent(Object event) {}

  @Override
  public void close() throws IOException {
    System.out.println(peakMemory());
    server.shutdown().join();
    server.exit();
    process.onExit().join();
    reader.shutdown();
  }
}
