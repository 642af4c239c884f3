package dev.defsmith.tools.lsp;

import com.google.common.base.Throwables;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import dev.defsmith.core.assist.Span;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.tools.output.DiagnosticText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.services.LanguageClient;

/** Tells the editor what changed from one check to the next. For the checking thread. */
final class Publisher {
  private static final String SOURCE = "defsmith";
  private static final int MAX_MESSAGES = 5;

  private final LanguageClient client;
  private final Options options;
  private Map<String, PublishDiagnosticsParams> published = Map.of();
  private Set<MessageParams> shown = Set.of();

  Publisher(LanguageClient client, Options options) {
    this.client = client;
    this.options = options;
  }

  void publish(Analysis analysis) {
    Map<String, PublishDiagnosticsParams> files = new LinkedHashMap<>();
    for (Document document : analysis.documents) {
      PublishDiagnosticsParams file =
          new PublishDiagnosticsParams(document.uri(), new ArrayList<>(), document.version());
      Gaps.of(document, analysis)
          .map(why -> remark(why, Remark.NOT_LOADED))
          .ifPresent(file.getDiagnostics()::add);
      files.put(document.uri(), file);
    }
    Set<MessageParams> messages = new LinkedHashSet<>();
    Gaps.of(analysis).forEach(gap -> messages.add(message(MessageType.Warning, gap)));
    for (Collection<Diagnostic> faults :
        Multimaps.index(analysis.prepared.diagnostics(), fault -> fault.origin().file())
            .asMap()
            .values()) {
      String uri = analysis.uri(faults.iterator().next().origin().source()).orElse(null);
      if (uri != null) {
        files.putIfAbsent(uri, new PublishDiagnosticsParams(uri, new ArrayList<>()));
        add(faults, analysis, files.get(uri).getDiagnostics());
      } else {
        faults.stream()
            .filter(fault -> fault.severity() != Severity.NOTE)
            .map(Publisher::message)
            .forEach(messages::add);
      }
    }
    showNew(messages);
    published.forEach(
        (uri, before) -> {
          if (!files.containsKey(uri) && !before.getDiagnostics().isEmpty()) {
            client.publishDiagnostics(new PublishDiagnosticsParams(uri, List.of()));
          }
        });
    files.values().stream()
        .filter(file -> !file.equals(published.get(file.getUri())))
        .forEach(client::publishDiagnostics);
    published = files;
  }

  private void add(
      Collection<Diagnostic> faults, Analysis analysis, List<org.eclipse.lsp4j.Diagnostic> list) {
    int limit = options.maxDiagnostics() == 0 ? faults.size() : options.maxDiagnostics();
    faults.stream()
        .sorted(Comparator.comparing(Diagnostic::severity))
        .limit(limit)
        .forEach(fault -> list.add(convert(fault, analysis)));
    if (faults.size() > limit) {
      list.add(
          remark(
              "This file has "
                  + (faults.size() - limit)
                  + " more. Start the server with --max-diagnostics 0 to see all.",
              Remark.MORE_DIAGNOSTICS));
    }
  }

  /** Each message is shown once, and again only if its cause has been gone in between. */
  private void showNew(Set<MessageParams> messages) {
    List<MessageParams> fresh = List.copyOf(Sets.difference(messages, shown));
    fresh.stream().limit(MAX_MESSAGES).forEach(client::showMessage);
    if (fresh.size() > MAX_MESSAGES) {
      fresh.stream().skip(MAX_MESSAGES).forEach(client::logMessage);
      show(
          MessageType.Warning,
          fresh.size() - MAX_MESSAGES + " more messages are in the server's log.");
    }
    shown = messages;
  }

  void show(MessageType type, String text) {
    client.showMessage(message(type, text));
  }

  void log(String text) {
    client.logMessage(new MessageParams(MessageType.Info, text));
  }

  void fail(Throwable fault) {
    client.logMessage(
        new MessageParams(MessageType.Error, Throwables.getStackTraceAsString(fault)));
    show(
        MessageType.Error,
        fault instanceof OutOfMemoryError
            ? "Java ran out of memory. Give it more, as with DEFSMITH_OPTS=-Xmx4g."
            : "The check failed through a fault in Defsmith "
                + options.version()
                + ". Please report it with the server's log.");
  }

  static org.eclipse.lsp4j.Diagnostic convert(Diagnostic fault, Analysis analysis) {
    DiagnosticSeverity severity =
        switch (fault.severity()) {
          case ERROR -> DiagnosticSeverity.Error;
          case WARNING -> DiagnosticSeverity.Warning;
          case NOTE -> DiagnosticSeverity.Information;
        };
    var converted =
        new org.eclipse.lsp4j.Diagnostic(
            Ranges.of(Span.at(fault.origin())), text(fault), severity, SOURCE, fault.code().id());
    converted.setRelatedInformation(
        fault.related().stream()
            .flatMap(
                related ->
                    analysis
                        .location(Span.at(related.origin()))
                        .map(place -> new DiagnosticRelatedInformation(place, related.message()))
                        .stream())
            .toList());
    return converted;
  }

  private static String text(Diagnostic fault) {
    return DiagnosticText.plain(fault, fault.notes());
  }

  private static org.eclipse.lsp4j.Diagnostic remark(String text, Remark code) {
    return new org.eclipse.lsp4j.Diagnostic(
        new Range(new Position(0, 0), new Position(0, 1)),
        text,
        DiagnosticSeverity.Information,
        SOURCE,
        code.id());
  }

  /** For a fault in what an editor cannot open. */
  private static MessageParams message(Diagnostic fault) {
    MessageType type = fault.isError() ? MessageType.Error : MessageType.Warning;
    return message(type, fault.origin().file() + ": " + text(fault));
  }

  /** Some editors make a link of Markdown in a message, and a mod's text must not become one. */
  private static MessageParams message(MessageType type, String text) {
    return new MessageParams(type, "Defsmith: " + text.replace("](", "] ("));
  }
}
