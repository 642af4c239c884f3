package dev.defsmith.core.assist;

import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.history.History;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.patch.Patching;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.XmlWriter;
import dev.defsmith.core.xpath.Cursor;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers an editor's questions from one load. Completion works on any draft. The other answers
 * need the draft to be the text that was loaded. Safe for threads.
 */
public final class Assistant {
  private static final int WARM_UP_CARETS = 12;

  private final Load load;

  /**
   * A caret in a draft.
   *
   * @param file the draft's mod and its name in the load; the mod is empty if it has none
   */
  public record Caret(Source file, Draft draft, int offset) {}

  public Assistant(
      XmlContext context,
      ModXml xml,
      Patching patching,
      Inheritance inheritance,
      @Nullable Binding binding,
      Supplier<History> history) {
    load = new Load(context, xml, patching, inheritance, binding, history);
  }

  /**
   * Completes tags and values of one def, as loading and compiling the code for that would delay a
   * user's first completion. Gives the longest result.
   */
  public Completion warmUp() {
    List<Element> defs = load.index.written();
    Element def = defs.isEmpty() ? null : defs.get(defs.size() / 2);
    Source file = new Source(def == null ? "" : def.mod(), "");
    Draft draft = new Draft("<Defs>" + (def == null ? "" : XmlWriter.toXml(def)));
    return Pattern.compile("=\"|>(?=\\w)|(?m)^<")
        .matcher(draft.text())
        .results()
        .limit(WARM_UP_CARETS)
        .map(before -> complete(new Caret(file, draft, before.end())))
        .max(Comparator.comparing(completion -> completion.offers().size()))
        .orElseThrow();
  }

  /** Does now what would delay the first answer about a patch. */
  public void prepareForPatches() {
    load.indexPaths();
  }

  public Completion complete(Caret caret) {
    return Completer.complete(new Scope(load, caret));
  }

  public Optional<Note> describe(Caret caret) {
    return new Notes(new Scope(load, caret)).note();
  }

  /** The def that an id or a {@code ParentName} means, or the nodes that a patch's path matches. */
  public List<Span> definitions(Caret caret) {
    Targets targets = new Targets(new Scope(load, caret));
    Stream<? extends Node> nodes =
        targets
            .matched()
            .<Stream<? extends Node>>map(
                matches -> matches.stream().filter(match -> !match.isRoot()).map(Cursor::node))
            .orElseGet(() -> targets.named().stream());
    return nodes.map(Node::origin).distinct().map(Span::at).toList();
  }

  /** What names the def that is named at the caret, or else the def that the caret is in. */
  public List<Span> references(Caret caret, boolean withDefinition) {
    Targets targets = new Targets(new Scope(load, caret));
    List<Element> defs =
        targets
            .matched()
            .map(
                matches ->
                    matches.stream().map(Cursor::def).filter(Objects::nonNull).limit(1).toList())
            .orElseGet(targets::named);
    Set<Span> spans = new LinkedHashSet<>();
    for (Element def : defs.isEmpty() ? targets.enclosingDef().stream().toList() : defs) {
      if (withDefinition) {
        spans.add(Span.at(def.origin()));
      }
      spans.addAll(Usages.of(load, def));
    }
    return List.copyOf(spans);
  }
}
