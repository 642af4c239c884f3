package dev.defsmith.core.bind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.validate.SchemaFault;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefHeader;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          <Ratio>1,5</Ratio> # bad-value: <Ratio> takes a number, not "1,5" | write 1.5, with a decimal point
          <Ratio>1,500</Ratio> # bad-value: <Ratio> takes a number, not "1,500" | write 1.500 for a fraction, or 1500 with no separator
          <Ratio>1.5f</Ratio> # bad-value: <Ratio> takes a number, not "1.5f" | write the number alone: 1.5
          <Ratio>NaN</Ratio> # bad-value: <Ratio> takes a number, not "NaN" |
          <Ratio>−2</Ratio> # bad-value: <Ratio> takes a number, not "−2" | write -2, with a plain hyphen as the minus sign
          <Ratio>1e39</Ratio> # out-of-range: <Ratio> takes a number from -3.4E38 to 3.4E38, not "1e39" |
          <Chance>50%</Chance> # bad-value: <Chance> takes a number from 0 to 1, not "50%" | write the number alone: 50% is 0.5
          <Chance>1.1</Chance> # out-of-range: <Chance> takes a number from 0 to 1, not "1.1" |
          <Count>99999999999</Count> # out-of-range: <Count> takes a whole number of at most 2147483647, not "99999999999" |
          <Huge>-99999999999999999999</Huge> # out-of-range: <Huge> takes a whole number of at least -9223372036854775808, not "-99999999999999999999" |
          <Count>1.5</Count> # bad-value: <Count> takes a whole number, not "1.5" | write 1 or 2
          <Count>1 000</Count> # bad-value: <Count> takes a whole number, not "1 000" | write 1000, with no separator
          <Count>1 2</Count> # bad-value: <Count> takes a whole number, not "1 2" |
          <Count>٣</Count> # bad-value: <Count> takes a whole number, not "٣" |
          <Count/> # bad-value: <Count> takes a whole number, but is empty |
          <Flag>yes</Flag> # bad-value: <Flag> takes true or false, not "yes" | write true
          <Cover>FULL_COVER</Cover> # bad-value: <Cover> takes None, FullCover or half, not "FULL_COVER" | did you mean FullCover?
          <Dice>2-5</Dice> # bad-value: <Dice> takes a whole number, or a range such as 2~5, not "2-5" | write 2~5
          <Dice>5~2</Dice> # bad-value: <Dice> takes a whole number, or a range such as 2~5, not "5~2" | put the smaller number first: 2~5
          <Colors><li>red</li></Colors> # bad-value: <li> cannot take "red": For input string: "red" under radix 16 |
          <count>1</count> # unknown-field: SampleDef has no field <count> | did you mean <Count>?
          <Amount>1</Amount> # unknown-field: SampleDef has no field <Amount> | did you mean <Mass>?
          <For>None</For> # misplaced-field: For of SampleDef is an attribute, not an element | write <SampleDef For="...">
          <Count>1</Count><Count>2</Count> # duplicate-field: <Count> is set twice | keep one of them
          <Count inherit="False">1</Count> # unknown-field: <Count> has no attribute inherit | did you mean Inherit?
          <Count><li>1</li></Count> # unexpected-content: <Count> takes a whole number, not <li> |
          <Colors>ff</Colors> # unexpected-content: <Colors> takes a list of <li> items, not the text "ff" | write <li>ff</li>
          <Colors><Color>ff</Color></Colors> # unexpected-content: <Colors> takes a list of <li> items, not <Color> | rename it to <li>
          <Bonuses><Non>1</Non></Bonuses> # bad-value: this key takes None, FullCover or half, not "Non" | did you mean None?
          <Bonuses><None>1</None><None>2</None></Bonuses> # duplicate-map-key: None is set twice | keep one of them
          <Curve><From>1</From></Curve> # missing-class: <Curve> needs a Class to say which Curve<Integer> it is | use Core.Line
          <Curve Class="Words"/> # wrong-class: Words is not a Curve<Integer> | use Core.Line
          <Curve Class="Shine"/> # wrong-class: Shine is not a Curve | use Core.Line or Core.Words
          <Curve Class="Lin"><X/><Y/></Curve> # unknown-class: there is no class "Lin" | did you mean Line?
          <Curve Class="java.lang.Thread"/> # unknown-class: there is no class "java.lang.Thread" | no active mod has the id java.lang
          """)
  void aSlipIsOneErrorThatNamesTheFix(String fields, String expected) {
    List<String> faults = Load.of("<SampleDef Id='S'>" + fields + "</SampleDef>").faults();

    assertThat(faults).map(String::strip).containsExactly("1 " + expected);
  }

  record SpellDef(DefHeader header) implements Def, Game.Props {}

  @Test
  void aDefTypeFitsNoField() {
    Load load =
        Load.of(
            "<ItemDef Id='I'><Aspects><li Class='SpellDef' Id='S'/></Aspects></ItemDef>",
            SpellDef.class);

    assertThat(load.faults())
        .containsExactly(
            "1 wrong-class: SpellDef is a def type, so it stands only in <Defs> | use Core.PotionAspect");
  }

  @Test
  void everyFaultOfADefIsReportedInOneRunAndNoneTwice() {
    Load load =
        Load.of(
            """
            <ItemDef Id="Bad" Label="Potion">
              <Weight>101</Weight>
              <Tags><li>Upper</li></Tags>
              <Price>2 * Helth</Price>
              <Aspects>
                <li Class="PotionAspect">
                  <Param Power="1"/>
                  <Effect Class="CompositeEffect">
                    <li Class="MagicEffect"><PowerMultipler>1</PowerMultipler></li>
                  </Effect>
                </li>
              </Aspects>
            </ItemDef>
            <ItemDef Id="Props"><Aspects><li Class="PotionProps"/></Aspects></ItemDef>
            <ItemDeff Id="Typo"><Anything/></ItemDeff>
            <StatDef Id="Health"/>""");

    assertThat(load.faults())
        .containsExactly(
            "1 misplaced-field: Label of ItemDef is an element, not an attribute"
                + " | write <Label>Potion</Label>",
            "2 out-of-range: <Weight> takes a whole number from 0 to 100, not \"101\" | ",
            "3 pattern-mismatch: \"Upper\" does not match the pattern of <li>"
                + " | write text that matches [a-z]+",
            "4 unknown-reference: there is no StatDef Helth | did you mean Health?",
            "7 unknown-field: PotionAspect has no field <Param> | did you mean <Params>?",
            "9 missing-field: MagicEffect needs <Id> | add it, with the id of a StatDef",
            "9 unknown-field: MagicEffect has no field <PowerMultipler>"
                + " | did you mean <PowerMultiplier>?",
            "14 unknown-class: there is no class \"PotionProps\""
                + " | name the aspect, not its props: Core.PotionAspect",
            "15 unknown-def-type: there is no def type <ItemDeff> | did you mean ItemDef?");
  }

  @Test
  void theXsdPointsAtTheAttributeThatBreaksItsPattern() {
    Diagnostic error =
        Load.of(
                """
                <ItemDef Id="I"><Aspects><li Class="PotionAspect"><Effect Class="CompositeEffect"/>
                <Params Power="1" Grade="Power"/></li></Aspects></ItemDef>""")
            .only();

    assertThat(error.code()).isEqualTo(SchemaFault.PATTERN_MISMATCH);
    assertThat(error.origin()).hasToString("A.xml:2:19");
  }

  @ParameterizedTest
  @ValueSource(strings = {"<Wieght>1</Wieght>", "<Tags><li>UP</li></Tags>", "<Price>No</Price>"})
  void aFaultInAParentIsReportedOnceWithWhoInheritsIt(String fault) {
    Diagnostic error =
        Load.of(
                "<ItemDef Name='Base' Abstract='True'>"
                    + fault
                    + """
                    </ItemDef>
                    <ItemDef Id="One" ParentName="Base"/>
                    <ItemDef Id="Two" ParentName="One"/>
                    <ItemDef Id="Three" ParentName="Base"/>""")
            .only();

    assertThat(error.origin().line()).isEqualTo(1);
    assertThat(error.notes()).containsExactly("A.One inherits this from Base, as do 2 other defs");
  }

  @Test
  void whatNeedsRefusedCodeIsLeftUncheckedAndOutOfTheDefs() {
    Load load =
        new Load(
            Load.types(Map.of(), Set.of("A")),
            Map.of(
                "A",
                """
                <SpellDef Id="Own"><Anything/></SpellDef>
                <ItemDef Id="Holder"><Aspects><li Class="Own"><X/></li></Aspects></ItemDef>
                <ItemDef Id="Referrer"><Next>Holder</Next></ItemDef>
                <ItemDef Id="Plain"/>""",
                "B",
                "<SpellDef Id='Typo'/>"));

    assertThat(load.only().origin().mod()).isEqualTo("B");
    assertThat(load.binding.defs().all(Def.class)).map(Def::id).containsExactly("A.Plain");
  }

  @Test
  void searchesForSuggestionsAreBoundedButEveryFaultIsReported() {
    StringBuilder xml = new StringBuilder();
    for (int i = 0; i < 4000; i++) {
      xml.append("<ItemDef Id='Item%d'><Next>Iten%d</Next></ItemDef>\n".formatted(i, i));
    }

    List<Diagnostic> errors = Load.of(xml.toString()).diagnostics.list();

    assertThat(errors).hasSize(4000);
    assertThat(errors.get(0).help()).isEqualTo("did you mean Item0?");
    assertThat(errors.get(3999).help()).isEmpty();
  }
}
