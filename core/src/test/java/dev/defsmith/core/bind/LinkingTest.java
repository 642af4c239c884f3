package dev.defsmith.core.bind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.bind.Game.ItemDef;
import dev.defsmith.core.bind.Game.StatDef;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.link.LinkStep;
import dev.defsmith.schemas.Checked;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.Problems;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.junit.jupiter.api.Test;

class LinkingTest {
  @Test
  void anInheritedObjectIsLinkedOnceForEachDef() {
    Defs defs =
        Load.of(
                """
                <ItemDef Id="One"><Price>Luck</Price></ItemDef>
                <ItemDef Id="Two" ParentName="One"/>
                <StatDef Id="Luck" Max="9"/>""")
            .defs();

    assertThat(defs.all(ItemDef.class))
        .hasSize(2)
        .allSatisfy(
            item -> {
              assertThat(item.price().links).isEqualTo(1);
              assertThat(item.price().max).isEqualTo(9);
              assertThat(item.price().field).isEqualTo("price");
              assertThat(item.price().enclosing).containsExactly(item);
            });
  }

  @Test
  void anErrorInATextHasItsColumnThroughEntitiesAndLineBreaks() {
    Load load = Load.of("<ItemDef Id='I'><Price>1 &lt;\r\n   2 &gt; Nope</Price></ItemDef>");

    assertThat(load.only().origin()).hasToString("A.xml:2:11");
  }

  record SpanDef(DefHeader header, int min, @XmlAttribute int max) implements Def, Checked {
    SpanDef {
      if (min == 13) {
        throw new IllegalArgumentException("13 is unlucky");
      }
    }

    @Override
    public void check(Problems problems) {
      if (min > max) {
        problems.error("min", "Min is above Max", "swap them");
      } else if (max / min > 100) {
        problems.warning("Max", "this is wide", "");
      }
    }
  }

  @Test
  void aClassChecksItselfAndItsExceptionsAreDiagnostics() {
    Load load =
        Load.of(
            """
            <SpanDef Id="P" Max="1">
              <Min>2</Min></SpanDef>
            <SpanDef Id="Q" Max="999"><Min>1</Min></SpanDef>
            <SpanDef Id="R"><Min>13</Min></SpanDef>
            <SpanDef Id="S"/>
            <SpanDef Id="T" Max="x"><Min>5</Min></SpanDef>""",
            SpanDef.class);

    assertThat(load.faults())
        .containsExactly(
            "2 check-failed: Min is above Max | swap them",
            "3 check-failed: this is wide | ",
            "4 bad-value: 13 is unlucky | ",
            "5 def-code-failed: dev.defsmith.core.bind.LinkingTest$SpanDef threw"
                + " java.lang.ArithmeticException: / by zero"
                + " | if the XML is right, tell the author of that class",
            "6 bad-value: Max takes a whole number, not \"x\" | ");
  }

  static final class Average implements LinkStep<Double> {
    @Override
    public Double link(Context context) {
      return (double) (context.product(Total.class) / context.defs().size());
    }
  }

  static final class Total implements LinkStep<Long> {
    @Override
    public Long link(Context context) {
      return context.defs().all(StatDef.class).stream().mapToLong(StatDef::max).sum();
    }
  }

  @Test
  void stepsBuildOnOneAnotherAndTheirProductsAreInTheDefs() {
    String xml = "<StatDef Id='P' Max='2'/><StatDef Id='Q' Max='4'/>";

    Defs defs = Load.of(xml, Average.class, Total.class).defs();

    assertThat(defs.product(Long.class)).isEqualTo(6);
    assertThat(defs.product(Double.class)).isEqualTo(3);
  }

  @Test
  void aStepThatThrowsIsBlamedUnlessTheContentAlreadyFailed() {
    assertThat(Load.of("", Average.class).only().code()).isEqualTo(BindFault.DEF_CODE_FAILED);
    assertThat(Load.of("<StatDef Id='P' Max='x'/>", Average.class).only().code())
        .isEqualTo(BindFault.BAD_VALUE);
  }

  record BadDef(DefHeader header, int[] slots, @DefDefault("x") int count) implements Def {}

  @Test
  void theFaultsOfAClassAreReportedOnceAndOnlyIfItIsUsed() {
    assertThat(Load.of("<StatDef Id='P'/>", BadDef.class).faults()).isEmpty();
    assertThat(Load.of("<BadDef Id='P'><X/></BadDef><BadDef Id='Q'/>", BadDef.class).faults())
        .containsExactly(
            "0 bad-def-class: dev.defsmith.core.bind.LinkingTest$BadDef.count has the default"
                + " \"x\", but takes a whole number | correct the default",
            "0 bad-def-class: dev.defsmith.core.bind.LinkingTest$BadDef.slots has the type int[]"
                + " | declare it as a List, Set or Map");
  }
}
