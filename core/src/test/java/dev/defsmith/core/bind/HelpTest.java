package dev.defsmith.core.bind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Following the help for a common slip must lead to what its author wanted. */
class HelpTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
      <ItemDef Id='I'><Category/></ItemDef> # did you mean <Categories>?
      <ItemDef Id='I' Parent='P'/> # did you mean the attribute ParentName?
      <ItemDef Id='I'><ItemDef Id='J'/></ItemDef> # close the def above with </ItemDef> first
      <ItemDef Id='I'><Label Remove='True'/></ItemDef> # write <Label Inherit="False">
      <ItemDef Id='I'><Stats Luck='3'/></ItemDef> # write <Luck>3</Luck> inside it
      <ItemDef Id='I'><Aspects Class='PotionAspect'/></ItemDef> # move it to an <li>
      <ItemDef Id='I'><Aspects><PotionAspect/></Aspects></ItemDef> # write <li Class="PotionAspect">
      <ItemDef Id='I'><Aspects><li Key='x'/></Aspects></ItemDef> # give both exactly the same Key
      <ItemDef Id='I'><Tags><Tags><li>a</li></Tags></Tags></ItemDef> # remove the inner <Tags>
      <ItemDef Id='I'><Categories><li>X, Y</li></Categories></ItemDef> # put each in its own <li>
      <ItemDef Id='I'><Next>Nothing</Next></ItemDef> # name an ItemDef that exists
      <ItemDef Id='A.I' ParentName='A.I'/> # patch it
      <ItemDef Id='Coer.I'/> # did you mean Core.I?
      <ItemDef Id='I' MayRequire='B;Gone'/> # separate ids with commas
      <ItemDef Id='I' MayRequire='B C'/> # separate ids with commas
      <FeatDef Id='F' Class='TrapDef'><Damage>1</Damage><Xyz/></FeatDef> # it takes <Damage>, <Height> or <Sounds>
      <Defs/> # remove the inner <Defs>
      """)
  void theHelpNamesTheFix(String xml, String help) {
    assertThat(Load.of(xml).only().help()).contains(help);
  }

  @Test
  void aParentOfAnotherTypeIsShownWhereItWasChosen() {
    Diagnostic error =
        Load.of("<ItemDef Id='I'><Label>a</Label></ItemDef>\n<StatDef Id='S' ParentName='I'/>")
            .only();

    assertThat(error.related())
        .map(place -> place.origin() + " " + place.message())
        .containsExactly("A.xml:2:17 this StatDef inherits from an ItemDef");
  }
}
