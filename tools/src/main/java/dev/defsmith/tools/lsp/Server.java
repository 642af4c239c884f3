package dev.defsmith.tools.lsp;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionOptions;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** One session with one editor. */
public final class Server implements LanguageServer, WorkspaceService {
  final Editor editor = new Editor();
  final Copies copies = new Copies();

  /** Answers here leave the reading thread free to take in edits and cancellations. */
  final ExecutorService answers = thread("defsmith-answer");

  private final Options options;
  private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();
  private final Documents documents = new Documents(this);
  private volatile Abilities abilities = Abilities.of(null);
  private volatile boolean isShutDown;
  private @Nullable Schedule schedule;

  private Server(Options options) {
    this.options = options;
  }

  /**
   * Serves until the editor says exit or hangs up, and gives the exit code that the protocol asks
   * for.
   */
  public static int serve(Options options, InputStream in, OutputStream out) {
    Server server = new Server(options);
    ExecutorService reader = thread("defsmith-read");
    Launcher<LanguageClient> launcher =
        LSPLauncher.createServerLauncher(server, in, out, reader, null);
    try (Copies copies = server.copies;
        Schedule schedule =
            new Schedule(
                new Checker(
                    options,
                    server.editor,
                    copies,
                    new Publisher(launcher.getRemoteProxy(), options)))) {
      server.schedule = schedule;
      Future<Void> unused = launcher.startListening();
      // The reading thread takes this up when the input has ended.
      reader.execute(server::exit);
      return server.exitCode.join();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      reader.shutdown();
      server.answers.shutdown();
    }
  }

  static ExecutorService thread(String name) {
    return Executors.newSingleThreadExecutor(
        new ThreadFactoryBuilder().setNameFormat(name).setDaemon(true).build());
  }

  Schedule schedule() {
    return requireNonNull(schedule);
  }

  Abilities abilities() {
    return abilities;
  }

  @Override
  @SuppressWarnings("deprecation") // Some editors send only the root.
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    abilities = Abilities.of(params.getCapabilities());
    if (params.getWorkspaceFolders() != null && !params.getWorkspaceFolders().isEmpty()) {
      params.getWorkspaceFolders().forEach(folder -> editor.addFolder(folder.getUri()));
    } else if (params.getRootUri() != null) {
      editor.addFolder(params.getRootUri());
    }
    if (params.getInitializationOptions() instanceof JsonObject sent) {
      editor.configure(Settings.section(sent).orElse(sent));
    }
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities(), new ServerInfo("Defsmith", options.version())));
  }

  private static ServerCapabilities capabilities() {
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    sync.setSave(true);
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);
    ServerCapabilities capabilities = new ServerCapabilities();
    capabilities.setTextDocumentSync(sync);
    capabilities.setWorkspace(new WorkspaceServerCapabilities(folders));
    capabilities.setCompletionProvider(
        new CompletionOptions(false, List.of("<", "\"", "/", "@", ".", "[")));
    capabilities.setHoverProvider(true);
    capabilities.setDefinitionProvider(true);
    capabilities.setReferencesProvider(true);
    capabilities.setCodeActionProvider(new CodeActionOptions(List.of(CodeActionKind.QuickFix)));
    return capabilities;
  }

  @Override
  public void initialized(InitializedParams params) {
    schedule().changed();
  }

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    Settings.section(params.getSettings()).ifPresent(editor::configure);
    schedule().changed();
  }

  @Override
  public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
    params.getEvent().getRemoved().forEach(folder -> editor.removeFolder(folder.getUri()));
    params.getEvent().getAdded().forEach(folder -> editor.addFolder(folder.getUri()));
    schedule().changed();
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    schedule().changed();
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public CompletableFuture<Object> shutdown() {
    isShutDown = true;
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    exitCode.complete(isShutDown ? 0 : 1);
  }

  @Override
  public TextDocumentService getTextDocumentService() {
    return documents;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return this;
  }
}
