package dev.defsmith.core.query;

import static dev.defsmith.core.history.Story.patcher;
import static dev.defsmith.core.history.Story.replace;
import static dev.defsmith.core.mod.TestMod.mod;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.history.Story;
import dev.defsmith.core.xpath.XPathException;
import java.util.List;
import org.junit.jupiter.api.Test;

class QueryTest {
  private final Story story =
      Story.of(
          mod("A")
              .defs(
                  """
                  <Defs>
                    <ItemDef Name="Base" Abstract="True"><Price>1</Price><Tags><li>x</li></Tags></ItemDef>
                    <ItemDef Id="Bow" ParentName="Base"><Tags><li>y</li></Tags><Ammo>Arrow</Ammo></ItemDef>
                    <ItemDef Id="Arrow"><Price>3</Price></ItemDef>
                  </Defs>"""),
          patcher("B", replace("/Price/text()", "20")).defs("<ItemDef Id='Arrow'/>"));

  private Answer ask(String xpath, String... columns) {
    return new Query(xpath, List.of(columns)).run(story.inheritance().defs(), story.context());
  }

  @Test
  void aMatchHasItsDefItsPathAndThePlaceOfTheParentOrPatchThatWroteIt() {
    assertThat(ask("//li[2] | //Price[. > 10]").rows())
        .extracting(
            row -> {
              Origin origin = row.origin().orElseThrow();
              return List.of(row.def().id(), row.path(), row.value(), origin.file(), origin.line())
                  .toString();
            })
        .containsExactly(
            "[A.Bow, Price, 20, B/Patch0.xml, 2]", "[A.Bow, Tags/li[2], y, A/Defs0.xml, 3]");
  }

  @Test
  void allOfXPath31Calculates() {
    assertThat(
            ask("sort(//Price, (), function($p) { -$p }) ! string(), avg(//Price), map{'n': 1}?n")
                .rows())
        .extracting(Answer.Row::value)
        .containsExactly("20", "3", "11.5", "1");
  }

  @Test
  void columnsFollowShortIdsAsTheirWriterMeantThem() {
    assertThat(
            ask("//ItemDef[Ammo]", "Tags/li", "def(Ammo)/@Id", "def('Arrow')/@Id")
                .rows()
                .get(0)
                .cells())
        .containsExactly(List.of("x", "y"), List.of("A.Arrow"), List.of("A.Arrow", "B.Arrow"));
  }

  @Test
  void anEmptyAnswerNamesTheLikelySlip() {
    assertThat(ask("//Prise").hint()).endsWith("did you mean Price?");
    assertThat(ask("ItemDef/Price").hint()).isEqualTo("start the path with Defs/");
    assertThat(ask("//Price[. > 99]").hint()).isEmpty();
  }

  @Test
  void aFaultyExpressionSaysWhatIsWrong() {
    assertThatThrownBy(() -> ask("doc('canary.xml')")).hasMessage("doc() is not allowed");
    assertThatThrownBy(() -> ask("cuont(//li)"))
        .isInstanceOfSatisfying(
            XPathException.class, e -> assertThat(e.help()).isEqualTo("did you mean count()?"));
  }
}
