package dev.defsmith.core.assist;

import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Text;
import dev.defsmith.core.xml.XmlReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** A caret's draft within one load: who writes it, and what its tags are to the loader. */
final class Scope {
  private static final Pattern NO_TEXT = Pattern.compile("(?s)<!--.*?-->|<!\\[CDATA\\[|]]>");

  final Load load;
  final Draft draft;
  final Markup markup;
  final Spot spot;
  final Source source;

  /** The mods whose short names the writer can use. */
  private final Set<String> reach = new HashSet<>();

  Scope(Load load, Assistant.Caret caret) {
    this.load = load;
    this.draft = caret.draft();
    this.markup = draft.markupAround(caret.offset());
    this.spot = Spot.at(markup, caret.offset());
    this.source = caret.file();
    reach.add(writer());
    load.context.mods().reach(writer()).forEach(mod -> reach.add(mod.id()));
  }

  String writer() {
    return source.mod();
  }

  boolean reaches(String mod) {
    return reach.contains(mod);
  }

  boolean isRimWorld() {
    return load.context.isRimWorld();
  }

  String word(Spot spot) {
    return draft.text().substring(spot.start(), spot.end());
  }

  Origin origin(int offset) {
    return new Origin(source, draft.line(offset), draft.column(offset));
  }

  /** Whether a node of the load was typed at this tag. */
  boolean isAt(Node node, Tag tag) {
    return node.source().file().equals(source.file())
        && node.origin().compareTo(origin(tag.start)) == 0;
  }

  Slot slot(Tag tag) {
    if (tag.parent == null) {
      return new FileSlot(this);
    }
    return slot(tag.parent).child(tag.isList() ? head(tag) : element(tag));
  }

  /** The slot of the attribute or the element at a spot. */
  Slot slot(Spot spot) {
    return spot.pair() == null ? slot(spot.tag()) : slot(spot.tag()).attribute(spot.attribute());
  }

  /** A def and then its parents, nearest first. */
  List<Element> lineage(Element def) {
    List<Element> lineage = new ArrayList<>();
    for (Element at = def; at != null && lineage.size() < XmlReader.MAX_DEPTH; at = parent(at)) {
      lineage.add(at);
    }
    return lineage;
  }

  private @Nullable Element parent(Element def) {
    Attribute name = def.attribute("ParentName");
    if (name == null) {
      return null;
    }
    Element loaded = load.index.parent(def, name.mod(), name.text()).orElse(null);
    if (loaded != null && !loaded.source().file().equals(source.file())) {
      return loaded;
    }
    String wanted = Ids.shortPart(name.text());
    return markup.defs().stream()
        .filter(tag -> wanted.equals(value(tag, "Name")) || wanted.equals(value(tag, Ids.ID)))
        .findFirst()
        .map(this::element)
        .orElse(loaded);
  }

  /** The value of an attribute as typed, or empty. */
  String value(Tag tag, String attribute) {
    for (Tag.Pair pair : tag.pairs) {
      if (pair.name().equals(attribute) && pair.valueStart() >= 0) {
        return draft.text().substring(pair.valueStart(), pair.valueEnd()).strip();
      }
    }
    return "";
  }

  /** A tag with its attributes only. */
  Element head(Tag tag) {
    Element head = Element.of(source, 0, tag.name);
    for (Tag.Pair pair : tag.pairs) {
      String value = value(tag, pair.name());
      if (!value.isEmpty()) {
        head = head.with(Attribute.at(head, pair.meaning(), value));
      }
    }
    return head;
  }

  Element element(Tag tag) {
    Element head = head(tag);
    String text = tag.children.isEmpty() ? text(tag.contentStart, tag.contentEnd) : "";
    return head.withChildren(
        text.isEmpty()
            ? Lists.transform(tag.children, this::element)
            : List.of(Text.at(head, text)));
  }

  /** A stretch of the draft as the parser would hand it on. */
  String text(int start, int end) {
    String typed = NO_TEXT.matcher(draft.text().substring(start, end)).replaceAll("");
    return StringEscapeUtils.unescapeXml(typed).strip();
  }
}
