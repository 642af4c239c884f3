package dev.defsmith.core.patch;

import static dev.defsmith.core.mod.TestMod.mod;
import static dev.defsmith.core.patch.Ops.op;
import static dev.defsmith.core.patch.Ops.patch;
import static dev.defsmith.core.patch.Ops.value;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.mod.TestMod;
import dev.defsmith.core.xml.Node;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  private static final String MARK = op("Add", "Defs/D[1]", value("<Mark/>"));

  /** Copies of a text, each with its number for {@code #}. */
  private static String many(int count, String text) {
    return IntStream.range(0, count)
        .mapToObj(i -> text.replace("#", "" + i))
        .collect(joining("\n"));
  }

  private static TestMod with(String id, String defs, String... operations) {
    return mod(id)
        .defs("<Defs>" + defs + "</Defs>")
        .file(Kind.PATCHES, "p.xml", patch(operations).getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void aListThatKeepsDoublingEndsItsModsPatchesButNotTheNextMods() {
    String doubling =
        many(40, op("Insert", "Defs/D/li", value("<li>" + "<a/>".repeat(2000) + "</li>")));
    XmlLoad load = XmlLoad.of(with("A", "<D Id='x'><li/></D>", doubling), with("B", "", MARK));
    assertThat(load.only("patch-too-large").message()).contains("nodes that patches add");
    assertThat(load.outcomes().subList(12, 15)).containsExactly("ok", "failed", "skipped");
    assertThat(load.outcomes()).endsWith("skipped", "ok");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Defs[//A = //B]",
        "Defs/D[contains(../D[1]/Long, ../D[2]/Long)]",
        "Defs/D[contains(Long, '%s')]"
      })
  void workThatGrowsWithTheProductOfTwoValuesIsRefused(String path) {
    String text = "a".repeat(100_000);
    String defs =
        many(2, "<D Id='long#'><Long>" + text + "#</Long></D>")
            + many(10_000, "<D Id='d#'><A>1</A><B>2</B></D>");
    XmlLoad load = XmlLoad.of(with("A", defs, op("Test", path.replace("%s", text), ""), MARK));
    assertThat(load.only("bad-xpath").message()).contains("visits more than");
    assertThat(load.outcomes()).containsExactly("failed", "skipped");
  }

  @Test
  void pathsThatAreEachWithinTheLimitCountTogether() {
    String text = "a".repeat(30_000);
    String costly = op("Test", "Defs/D[contains(Long, '" + text + "')]", "");
    XmlLoad load =
        XmlLoad.of(with("A", "<D Id='d'><Long>" + text + "</Long></D>", many(40, costly)));
    assertThat(load.only("patch-too-large").message()).contains("this mod's paths");
  }

  @Test
  void manyOperationsOnOneListStayWithinTheLimits() {
    String absent = "Defs/D[@Id='A.d']/List/li[.='#']";
    String add = op("Add", "Defs/D[@Id='A.d']", value("<List><li>#</li></List>"));
    String operations = many(25_000, op("Conditional", absent, Ops.as("nomatch", add)));
    String remove = op("Remove", "//li[.='0']", "");

    XmlLoad load = XmlLoad.of(with("A", "<D Id='d'><List/></D>", operations, remove)).clean();

    assertThat(load.def("A.d").element().child("List").children())
        .extracting(Node::text)
        .isEqualTo(IntStream.range(1, 25_000).mapToObj(Integer::toString).toList());
  }

  @Test
  void patchesCannotGiveAnElementEndlessAttributes() {
    String set = op("AttributeSet", "Defs/D", "<attribute>a#</attribute>" + value("1"));
    assertThat(
            XmlLoad.of(with("A", "<D Id='d'/>", many(1100, set))).only("patch-too-large").message())
        .contains("1000 attributes");
  }

  @Test
  void aCalculationCannotOutgrowEveryField() {
    XmlLoad load =
        XmlLoad.of(
            with(
                "A",
                "<D Id='d' N='1'/>",
                op("Math", "Defs/D/@N", "<multiply>1e99</multiply>".repeat(4))));
    assertThat(load.diagnostics()).anyMatch(fault -> fault.message().contains("too large"));
    assertThat(load.def("A.d").element().value("N")).isEqualTo("1");
  }

  @Test
  void aLargeParentOfManyChildrenIsOneError() {
    String defs =
        "<D Id='p'>" + "<li/>".repeat(20_000) + "</D>" + many(2000, "<D Id='c#' ParentName='p'/>");
    XmlLoad load = XmlLoad.of(with("A", defs));
    load.only("inheritance-too-large");
    assertThat(load.def("A.c0").element().childCount()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"<D Id='A.Elixr'/>", "<D Id='c#' ParentName='A.Elixr'/>"})
  void onlyTheFirstFaultsOfAKindGetASearch(String slip) {
    XmlLoad load = XmlLoad.of(with("A", "<D Id='Elixir'/>"), with("B", many(300, slip)));
    assertThat(load.diagnostics())
        .hasSize(300)
        .filteredOn(fault -> fault.help().contains("A.Elixir"))
        .hasSize(Suggestions.MAX_SEARCHES);
  }

  @Test
  void aMessageShortensAnEndlessName() {
    Diagnostic fault =
        XmlLoad.of(with("A", "<D Id='d' ParentName='" + "x".repeat(100_000) + "'/>"))
            .only("missing-parent");
    assertThat(fault.message()).startsWith("no def has").hasSizeLessThan(2000);
    assertThat(fault.help()).endsWith("remove ParentName").hasSizeLessThan(2000);
  }
}
