package dev.defsmith.core.assist;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.XmlReader;
import java.util.List;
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
      Spot spot = Spot.at(draft, caret);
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
    assertThat(Spot.at(draft, draft.text().length()).tag().depth).isEqualTo(XmlReader.MAX_DEPTH);
  }
}
