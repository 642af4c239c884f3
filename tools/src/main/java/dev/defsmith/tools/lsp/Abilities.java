package dev.defsmith.tools.lsp;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.defsmith.core.assist.Completion;
import dev.defsmith.core.assist.Draft;
import dev.defsmith.core.assist.Note;
import dev.defsmith.core.assist.Offer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** What the editor can show, and the forms that follow from that. */
record Abilities(boolean snippets, boolean markdown) {
  /** A word that Markdown could take for markup or for a link. */
  private static final Pattern MARKUP = Pattern.compile("[\\\\`*\\[<>&~|#@$]|\\b_|_\\b|://|www\\.");

  private static final Pattern BACKTICKS = Pattern.compile("`+");

  static Abilities of(@Nullable ClientCapabilities client) {
    Optional<TextDocumentClientCapabilities> text =
        Optional.ofNullable(client).map(ClientCapabilities::getTextDocument);
    return new Abilities(
        text.map(TextDocumentClientCapabilities::getCompletion)
            .map(CompletionCapabilities::getCompletionItem)
            .map(CompletionItemCapabilities::getSnippetSupport)
            .orElse(false),
        text.map(TextDocumentClientCapabilities::getHover)
            .map(HoverCapabilities::getContentFormat)
            .map(formats -> formats.contains(MarkupKind.MARKDOWN))
            .orElse(false));
  }

  CompletionList list(Completion completion, Draft draft) {
    Range range = Ranges.of(draft, completion.start(), completion.end());
    List<CompletionItem> items = new ArrayList<>();
    for (Offer offer : completion.offers()) {
      CompletionItem item = new CompletionItem(offer.label());
      item.setKind(kind(offer.kind()));
      item.setFilterText(offer.filter());
      item.setSortText(String.valueOf(1000 + items.size()));
      item.setDetail(Iterables.getFirst(offer.about(), null));
      if (offer.about().size() > 1) {
        item.setDocumentation(offer.about().get(1));
      }
      // Without a snippet the caret ends up after the text, so the text must end where it belongs.
      String text = offer.head();
      if (snippets && !offer.tail().isEmpty()) {
        text = inSnippet(offer.head()) + "$0" + inSnippet(offer.tail());
        item.setInsertTextFormat(InsertTextFormat.Snippet);
      }
      item.setTextEdit(Either.forLeft(new TextEdit(range, text)));
      items.add(item);
    }
    return new CompletionList(completion.isCut(), items);
  }

  Hover hover(Note note) {
    List<String> blocks = new ArrayList<>();
    blocks.add(markdown ? "**" + inMarkdown(note.title()) + "**" : note.title());
    note.paragraphs()
        .forEach(paragraph -> blocks.add(markdown ? inMarkdown(paragraph) : paragraph));
    if (!note.xml().isEmpty()) {
      String fence = fence(note.xml(), 3);
      blocks.add(markdown ? fence + "xml\n" + note.xml() + "\n" + fence : note.xml());
    }
    return new Hover(
        new MarkupContent(
            markdown ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT, String.join("\n\n", blocks)));
  }

  private static String inSnippet(String text) {
    return text.replaceAll("[$}\\\\]", "\\\\$0");
  }

  /** Such words are set as code, since some editors show the backslash of an escape. */
  private static String inMarkdown(String text) {
    return Splitter.on(CharMatcher.whitespace())
        .omitEmptyStrings()
        .splitToStream(text)
        .map(word -> MARKUP.matcher(word).find() ? asCode(word) : word)
        .collect(Collectors.joining(" "));
  }

  private static String asCode(String word) {
    String fence = fence(word, 1);
    return fence.length() == 1 ? fence + word + fence : fence + " " + word + " " + fence;
  }

  /** More backticks than the text has in a row. */
  private static String fence(String text, int atLeast) {
    int longest =
        BACKTICKS.matcher(text).results().mapToInt(run -> run.group().length()).max().orElse(0);
    return "`".repeat(Math.max(atLeast, longest + 1));
  }

  private static CompletionItemKind kind(Offer.Kind kind) {
    return switch (kind) {
      case ELEMENT -> CompletionItemKind.Field;
      case ATTRIBUTE -> CompletionItemKind.Property;
      case CLASS -> CompletionItemKind.Class;
      case DEF -> CompletionItemKind.Reference;
      case VALUE -> CompletionItemKind.Value;
    };
  }
}
