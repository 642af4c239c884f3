package dev.defsmith.core.assist;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.XmlReader;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class DraftTest {
  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of(
            "<",
            ">",
            "</",
            "/>",
            "<a>",
            "</a>",
            "<b",
            "a",
            " ",
            "=",
            "\"",
            "'",
            "<!--",
            "-->",
            "<![CDATA[",
            "]]>",
            "<?",
            "\n",
            "\r\n",
            "[",
            "]",
            "/",
            "|",
            "text()",
            "😀")
        .list()
        .ofMaxSize(25)
        .map(parts -> String.join("", parts));
  }

  @Provide
  Arbitrary<String> documents() {
    Arbitrary<String> leaves =
        Arbitraries.of(
            "<a/>",
            "<b c='>' d = \"'\"/>",
            "<a>x</a >",
            "<b><![CDATA[<a>]]></b>",
            "<a><!-- <b> --></a>");
    return Arbitraries.recursive(
        () -> leaves,
        inner ->
            Arbitraries.oneOf(inner, leaves)
                .list()
                .ofMaxSize(3)
                .map(parts -> "<a>\r\n" + String.join("\n", parts) + "</a>"),
        3);
  }

  @Property(seed = "1", tries = 500)
  void everyCaretInAnyTextHasASpotAroundIt(@ForAll("scraps") String text) {
    Draft draft = new Draft(text);
    for (int caret = 0; caret <= text.length(); caret++) {
      Spot spot = Spot.at(draft.markup(), caret);
      assertThat(List.of(0, spot.start(), caret, spot.end(), text.length())).isSorted();
      assertThat(List.of(spot.tag().contentStart, spot.tag().contentEnd, text.length())).isSorted();
      assertThat(text)
          .contains(PathSpot.of(text.substring(0, caret), text.substring(caret)).upToStep());
      if (!text.startsWith("\r\n", caret - 1)) {
        assertThat(draft.offset(draft.line(caret), draft.column(caret))).isEqualTo(caret);
      }
    }
  }

  @Property(seed = "1", tries = 200)
  void wellFormedTextGivesTheTreeAndPositionsOfTheParser(@ForAll("documents") String text) {
    Draft draft = new Draft(text);
    assertSame(
        draft,
        draft.markup().document.children.get(0),
        new XmlReader(Dialect.DEFSMITH).read("", "", text, new Diagnostics()));
  }

  @Property(seed = "1", tries = 300)
  void anEditedDraftThatIsReadInPartAgreesWithANewOneReadWhole(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> keys =
        List.of("", "<", "</a>", "<b Name='n'/>", "<!--", "-->", "\r", "\n", "<![CDATA[]]>");
    Draft draft = new Draft("<Defs>" + "<a Name='m'><b>x</b></a>\r\n<c/>".repeat(8) + "</Defs>");
    for (int i = 0; i < 12; i++) {
      int start = random.nextInt(draft.text().length() + 1);
      int end = Math.min(start + random.nextInt(2), draft.text().length());
      draft = draft.with(new Edit(start, end, keys.get(random.nextInt(keys.size()))));
      Draft anew = new Draft(draft.text());
      int caret = random.nextInt(draft.text().length() + 1);

      assertThat(seen(draft.markupAround(caret, 20), caret)).isEqualTo(seen(anew.markup(), caret));
      for (int offset = 0; offset <= draft.text().length(); offset++) {
        assertThat(draft.line(offset)).isEqualTo(anew.line(offset));
      }
    }
  }

  /** The spot, the tags around it, and the parents before it. */
  private static List<Object> seen(Markup markup, int caret) {
    Spot spot = Spot.at(markup, caret);
    return List.of(
        List.of(spot.kind(), spot.start(), spot.end()),
        Stream.iterate(spot.tag(), Objects::nonNull, tag -> tag.parent)
            .map(tag -> tag.start)
            .toList(),
        markup.defs().stream()
            .filter(def -> def.start < caret && def.has("Name"))
            .map(def -> def.start)
            .toList());
  }

  @Test
  void onlyAStretchOfALongTextIsKept() {
    Draft draft = new Draft("<Defs>" + "<a/>".repeat(1000));
    assertThat(draft.markupAround(2000, 8).defs())
        .extracting(def -> def.start)
        .containsExactly(1990, 1994, 1998, 2002, 2006);
  }

  private static void assertSame(Draft draft, Tag tag, Element element) {
    assertThat(tag.name).isEqualTo(element.name());
    assertThat(tag.start)
        .isEqualTo(draft.offset(element.origin().line(), element.origin().column()));
    assertThat(
            Lists.transform(
                tag.pairs, pair -> draft.text().substring(pair.valueStart(), pair.valueEnd())))
        .isEqualTo(Lists.transform(element.attributes(), Attribute::text));
    assertThat(tag.children).hasSameSizeAs(element.elements());
    for (int i = 0; i < tag.children.size(); i++) {
      assertSame(draft, tag.children.get(i), element.elements().get(i));
    }
  }

  @Test
  void nestingStopsAtTheParsersLimit() {
    Draft draft = new Draft("<a>".repeat(100_000));
    assertThat(Spot.at(draft.markup(), draft.text().length()).tag().depth)
        .isEqualTo(XmlReader.MAX_DEPTH);
  }
}
