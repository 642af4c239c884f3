package dev.defsmith.core.assist;

import com.google.common.base.Ascii;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.history.Field;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.patch.DefName;
import dev.defsmith.core.read.BrokenDefs;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xml.XmlWriter;
import dev.defsmith.core.xpath.Cursor;
import dev.defsmith.schemas.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words what a spot is, what it points to, and what became of it in the load. */
record Notes(Scope scope, Spot spot) {
  private static final int LINES_SHOWN = 40;
  private static final int WIDTH_SHOWN = 200;

  Notes(Scope scope) {
    this(scope, scope.spot);
  }

  Optional<Note> note() {
    Targets targets = new Targets(scope, spot);
    Optional<List<Cursor>> matched = targets.matched();
    if (spot.kind() == Spot.Kind.CONTENT && matched.isPresent()) {
      return Optional.of(matches(matched.get()));
    }
    List<Element> named = targets.named();
    if (!named.isEmpty()) {
      return Optional.of(def(named.get(0)));
    } else if (spot.start() == spot.end() || spot.kind() == Spot.Kind.NOTHING) {
      return Optional.empty();
    }
    List<String> paragraphs = new ArrayList<>(scope.slot(spot).about());
    result().ifPresent(paragraphs::add);
    targets
        .enclosingDef()
        .flatMap(scope.load.index::resolved)
        .flatMap(def -> fate(scope.load.history.get().fields(def)))
        .ifPresent(paragraphs::add);
    String title = spot.pair() != null ? spot.attribute() : "<" + spot.tag().name + ">";
    return paragraphs.isEmpty() ? Optional.empty() : Optional.of(new Note(title, paragraphs, ""));
  }

  private Note def(Element def) {
    Optional<ResolvedDef> resolved = scope.load.index.resolved(def).filter(ResolvedDef::isReadable);
    String where =
        "From "
            + def.mod()
            + ", "
            + place(def.origin())
            + (resolved.isPresent() ? ". After patches and inheritance:" : ".");
    return new Note(
        def.name() + " " + DefName.of(def),
        List.of(where),
        shown(resolved.map(ResolvedDef::element).orElse(def)));
  }

  private static Note matches(List<Cursor> matches) {
    if (matches.isEmpty()) {
      return new Note("No match", List.of(), "");
    }
    Cursor first = matches.get(0);
    Element def = first.def();
    String title = matches.size() == 1 ? "1 match" : matches.size() + " matches";
    return def == null
        ? new Note(title, List.of("The root, which holds all defs."), "")
        : new Note(
            title,
            List.of(
                (matches.size() == 1 ? "In " : "The first is in ")
                    + DefName.of(def)
                    + ", "
                    + place(first.node().origin())
                    + "."),
            shown(first.node()));
  }

  /** How the operation at the spot ended. */
  private Optional<String> result() {
    return scope.load.patching.results().stream()
        .filter(result -> scope.isAt(result.operation(), spot.tag()))
        .map(
            result ->
                "Result: "
                    + result.outcome().id()
                    + (result.reason().isEmpty() ? "" : ", as " + result.reason())
                    + ".")
        .findFirst();
  }

  /** What took the place of the value at the spot, if anything did. */
  private Optional<String> fate(Field field) {
    if (field.isValue() && field.earlier().stream().anyMatch(write -> isHere(write.node()))) {
      Write last = field.source();
      String by = last.mod() + " at " + place(last.origin());
      return Optional.of(
          field.isRemoved()
              ? "Removed by " + by + "."
              : "Changed to " + Words.quote(last.value()) + " by " + by + ".");
    }
    return field.isPlain()
        ? Optional.empty()
        : field.parts().stream().flatMap(part -> fate(part).stream()).findFirst();
  }

  private boolean isHere(Node node) {
    Tag tag = spot.tag();
    Origin origin = node.origin();
    if (!origin.file().equals(scope.source.file())
        || (node instanceof Attribute) != (spot.pair() != null)) {
      return false;
    }
    int offset = scope.draft.offset(origin.line(), origin.column());
    return spot.pair() != null
        ? offset == spot.pair().start()
        : tag.children.isEmpty() && offset >= tag.start && offset < tag.contentEnd;
  }

  private static String place(Origin origin) {
    return origin.file().substring(origin.file().lastIndexOf('/') + 1) + ":" + origin.line();
  }

  private static String shown(Node node) {
    String xml =
        node instanceof Element element
            ? XmlWriter.toXml(element.without(BrokenDefs.MARK))
            : node.toString();
    List<String> lines =
        xml.lines()
            .limit(LINES_SHOWN + 1)
            .map(line -> Ascii.truncate(line, WIDTH_SHOWN, "..."))
            .toList();
    return lines.size() > LINES_SHOWN
        ? String.join("\n", lines.subList(0, LINES_SHOWN)) + "\n..."
        : String.join("\n", lines);
  }
}
