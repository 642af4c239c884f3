package dev.defsmith.tools.lsp;

import com.google.common.collect.Lists;
import dev.defsmith.core.assist.Assistant.Caret;
import dev.defsmith.core.assist.Draft;
import dev.defsmith.core.assist.Span;
import dev.defsmith.core.diagnostic.Source;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;

/** The requests and notifications that are about one document. */
final class Documents implements TextDocumentService {
  private final Server server;

  Documents(Server server) {
    this.server = server;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    TextDocumentItem item = params.getTextDocument();
    Path path =
        Uris.path(item.getUri())
            .filter(file -> server.copies.original(file).isEmpty())
            .orElse(null);
    server.editor.open(
        new Document(item.getUri(), path, item.getVersion(), new Draft(item.getText()), false));
    server.schedule().changed();
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    VersionedTextDocumentIdentifier id = params.getTextDocument();
    server.editor.update(
        id.getUri(), document -> document.edited(id.getVersion(), params.getContentChanges()));
    server.schedule().textChanged();
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    server.editor.update(params.getTextDocument().getUri(), Document::saved);
    server.schedule().changed();
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    server.editor.close(params.getTextDocument().getUri());
    server.schedule().changed();
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    String uri = params.getTextDocument().getUri();
    return answer(
        uri,
        params.getPosition(),
        server.schedule().recent(uri),
        (analysis, caret) ->
            Either.forRight(
                server.abilities().list(analysis.assistant().complete(caret), caret.draft())));
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return answer(
        params,
        (analysis, caret) ->
            analysis.assistant().describe(caret).map(server.abilities()::hover).orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return answer(
        params,
        (analysis, caret) ->
            Either.forLeft(locations(analysis, analysis.assistant().definitions(caret))));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    boolean withDefinition = params.getContext().isIncludeDeclaration();
    return answer(
        params,
        (analysis, caret) ->
            locations(analysis, analysis.assistant().references(caret, withDefinition)));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    String uri = params.getTextDocument().getUri();
    Range range = params.getRange();
    return answer(
        uri,
        range.getStart(),
        server.schedule().current(),
        (analysis, caret) ->
            Lists.transform(QuickFixes.in(range, uri, analysis, caret), Either::forRight));
  }

  private static List<Location> locations(Analysis analysis, List<Span> spans) {
    Map<Source, Optional<String>> uris = new HashMap<>();
    return spans.stream()
        .flatMap(
            span ->
                uris
                    .computeIfAbsent(span.start().source(), analysis::uri)
                    .map(uri -> new Location(uri, Ranges.of(span)))
                    .stream())
        .toList();
  }

  private <T> CompletableFuture<T> answer(
      TextDocumentPositionParams params, BiFunction<Analysis, Caret, @Nullable T> answer) {
    return answer(
        params.getTextDocument().getUri(),
        params.getPosition(),
        server.schedule().current(),
        answer);
  }

  /** The answer is null for a document that is not open. */
  private <T> CompletableFuture<T> answer(
      String uri,
      Position position,
      CompletableFuture<Analysis> check,
      BiFunction<Analysis, Caret, @Nullable T> answer) {
    Optional<Document> asked = server.editor.document(uri);
    return check.thenApplyAsync(
        analysis ->
            asked
                .map(
                    document ->
                        answer.apply(
                            analysis,
                            new Caret(
                                analysis.source(document),
                                document.draft(),
                                Ranges.offset(document.draft(), position))))
                .orElse(null),
        server.answers);
  }
}
