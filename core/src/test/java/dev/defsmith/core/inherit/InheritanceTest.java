package dev.defsmith.core.inherit;

import static dev.defsmith.core.mod.TestMod.mod;
import static dev.defsmith.core.read.TestXml.flat;
import static dev.defsmith.core.xml.Dialect.DEFSMITH;
import static dev.defsmith.core.xml.Dialect.RIMWORLD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.mod.TestMod;
import dev.defsmith.core.patch.XmlLoad;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.ResolvedDef;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InheritanceTest {
  private static XmlLoad family(Dialect dialect, String parent, String child) {
    return XmlLoad.of(
        dialect,
        mod("A")
            .defs(
                "<Defs><D Id='X' ParentName='P'>"
                    + child
                    + "</D><D Name='P' Abstract='True'>"
                    + parent
                    + "</D></Defs>"));
  }

  /** The last column is RimWorld's result where it differs. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <a>1</a><b>1</b>            | <b>2</b><c>2</c>                  | <a>1</a><b>2</b><c>2</c>    |
          <l><li>1</li></l>           | <l><li>2</li></l>                 | <l><li>1</li><li>2</li></l> |
          <l><li>1</li></l>           | <l Inherit='False'><li>2</li></l> | <l><li>2</li></l>           |
          <l><li>1</li></l><t>x</t>   | <l/><t/>                          | <l><li>1</li></l><t/>       |
          <p a='1' b='1'/>            | <p b='2'/>                        | <p b='2' a='1'/>            | <p b='2'/>
          <e Class='K'><a/></e>       | <e Class='Core.K'><b/></e>        | <e Class='Core.K'><a/><b/></e> |
          <e Class='K'><a/></e>       | <e Class='L'><b/></e>             | <e Class='L'><b/></e>       | <e Class='L'><a/><b/></e>
          <t>old</t>                  | <t><![CDATA[new]]></t>            | <t>new</t>                  | <t/>
          <t><a/><b/></t>             | <t>new</t>                        | <t>new</t>                  | <t><b/>new</t>
          <v>1</v>                    | <v MayRequire='Gone'>2</v>        | <v>1</v>                    | ``
          <l><li MayRequireAnyOf='Gone, a'>1</li></l> | ``                | <l><li>1</li></l>           |
          """)
  void aChildIsLaidOverItsParent(String parent, String child, String result, String inRimWorld) {
    assertThat(family(DEFSMITH, parent, child).clean().body("A.X")).isEqualTo(result);
    assertThat(family(RIMWORLD, parent, child).body(""))
        .isEqualTo(inRimWorld != null ? inRimWorld : result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <li Key='k' Class='K'><a>1</a><b>1</b></li><li>z</li> | <li Key='k'><b>2</b></li>                  | <li Class='K'><a>1</a><b>2</b></li><li>z</li>
          <li Key='k'>1</li><li>z</li>                          | <li Key='k' Remove='true'/>                | <li>z</li>
          <li Key='k'><a/></li>                                 | <li Key='k' Remove='True'/><li Key='k'><b/></li> | <li><b/></li>
          <li Key='k' Class='K'><a/></li>                       | <li Key='k' Inherit='False'><b/></li>      | <li Class='K'><b/></li>
          <li Class='Unique'><p a='1' b='1'/></li>              | <li Class='Core.Unique'><p a='2'/></li>    | <li Class='Core.Unique'><p a='2' b='1'/></li>
          <li Class='Unique'/><li Class='K'/>                   | <li Class='Unique' Remove='True'/><li Class='K'/> | <li Class='K'/><li Class='K'/>
          <li Key='k'><m><li Key='j'>1</li></m></li>            | <li Key='k'><m><li Key='j'>2</li></m></li> | <li><m><li>2</li></m></li>
          """)
  void aKeyedItemMergesIntoOrRemovesAnEarlierOne(String parent, String child, String result) {
    assertThat(
            family(DEFSMITH, "<l>" + parent + "</l>", "<l>" + child + "</l>").clean().body("A.X"))
        .isEqualTo("<l>" + result + "</l>");
  }

  @Test
  void aConcreteDefCanBeAParentAndKeepsItsIdentityToItself() {
    XmlLoad load =
        XmlLoad.of(
            mod("A").defs("<D Id='Kid' ParentName='B.Old'/>"),
            mod("B")
                .defs(
                    "<D Id='Old' Name='N' Rank='1'><FormerIds><li>Older</li></FormerIds><li Name='n'/></D>"));

    assertThat(flat(load.clean().def("A.Kid").element()))
        .isEqualTo("<D Id='A.Kid' Rank='1'><li Name='n'/></D>");
  }

  @Test
  void aShortParentNameNeedsADependencyAndMustBeUnambiguous() {
    String parent = "<D Name='P' Abstract='True'/>";
    String child = "<D Id='X' ParentName='P'/>";

    assertThat(
            XmlLoad.of(mod("A").defs(parent), mod("C").defs(child)).only("missing-parent").help())
        .contains("write A.P");
    assertThat(
            XmlLoad.of(
                    mod("A").defs(parent),
                    mod("B").defs(parent),
                    mod("C").dependsOn("A", "B").defs(child))
                .only("ambiguous-parent")
                .help())
        .endsWith("A.P or B.P");
  }

  @Test
  void aCycleIsOneErrorThatShowsEachEdge() {
    XmlLoad load =
        XmlLoad.of(
            mod("A")
                .defs(
                    "<Defs>\n<D Id='X' ParentName='Y'/>\n<D Id='Y' ParentName='X'/>\n<D Id='Z' ParentName='X'/></Defs>"));

    Diagnostic cycle = load.only("parent-cycle");

    assertThat(cycle.origin()).hasToString("A/Defs0.xml:2:11");
    assertThat(cycle.related())
        .singleElement()
        .satisfies(edge -> assertThat(edge.origin().line()).isEqualTo(3));
    assertThat(load.defs()).hasSize(3).allMatch(ResolvedDef::broken);
  }

  @Test
  void anEndlessChainIsOneError() {
    StringBuilder defs = new StringBuilder("<Defs><D Id='D0'/>");
    for (int i = 1; i < 5000; i++) {
      defs.append("<D Id='D").append(i).append("' ParentName='D").append(i - 1).append("'/>");
    }

    assertThat(XmlLoad.of(mod("A").defs(defs + "</Defs>")).only("inheritance-too-large").message())
        .contains("200");
  }

  @Test
  void anotherModsFullIdReplacesItsDefAndKeepsItsChildren() {
    TestMod owner =
        mod("A")
            .defs(
                "<Defs><D Id='X' Name='P'><old/></D><E Id='X'/><D Id='Kid' ParentName='P'/></Defs>");

    XmlLoad load =
        XmlLoad.of(
                mod("B").defs("<Defs><D Id='a.X'><new/></D><D Id='A.X' MayRequire='Gone'/></Defs>"),
                owner)
            .clean();

    assertThat(load.defs()).extracting(ResolvedDef::id).containsExactly("A.X", "A.X", "A.Kid");
    assertThat(load.body("A.X")).isEqualTo("<new/>");
    assertThat(load.body("A.Kid")).isEqualTo("<new/>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <D/>                                 | missing-id         | add Id=
          <D id='X'/>                          | missing-id         | write Id, not id
          <D><defName>X</defName></D>          | missing-id         | --rimworld
          <D Id='My Sword'/>                   | bad-id             | letters, digits
          <D Id='v1.2'/>                       | bad-id             | no dot
          <D Id='Base.Swrod'/>                 | nothing-to-replace | did you mean Base.Sword?
          <D Id='X'/><D Id='X'/>               | duplicate-def      | another id
          <D Id='X' Name='N'/><D Id='Y' Name='N'/> | duplicate-name | another Name
          <D Id='X' Abstract='yes'/>           | bad-flag           | True or False
          <D Id='X' ParentName='Base.Swrod'/>  | missing-parent     | did you mean Base.Sword?
          <D Id='X'><li Key='fire'/><li Key='fier' Remove='True'/></D> | unknown-key | did you mean fire?
          oops<D Id='X'/>                      | stray-text         | comment
          """)
  void eachSlipNamesItsFix(String defs, String code, String fix) {
    XmlLoad load =
        XmlLoad.of(mod("Base").defs("<D Id='Sword'/>"), mod("A").defs("<Defs>" + defs + "</Defs>"));

    assertThat(load.only(code).help()).contains(fix);
  }

  @Test
  void rimWorldTakesTheNearestEarlierParentAndTheLastOfADefName() {
    String kid = "<D ParentName='P'><defName>Kid</defName></D>";
    XmlLoad load =
        XmlLoad.of(
            RIMWORLD,
            mod("A").defs("<Defs><D Name='P' Abstract='True'><a/></D>" + kid + "</Defs>"),
            mod("B").defs("<Defs><D Name='P' Abstract='True'><b/></D></Defs>"),
            mod("C").defs("<Defs>" + kid + "</Defs>"),
            mod("D").defs("<Defs><D Name='P' Abstract='True'><d/></D></Defs>"));

    assertThat(load.clean().defs()).hasSize(1);
    assertThat(load.body("Kid")).isEqualTo("<b/><defName>Kid</defName>");
  }

  @Test
  void rimWorldWarnsThatLowerCaseInheritDoesNothing() {
    XmlLoad load = family(RIMWORLD, "<l><li>1</li></l>", "<l inherit='false'><li>2</li></l>");

    assertThat(load.body("")).contains("<li>1</li><li>2</li>");
    assertThat(load.only("ignored-inherit").help()).isEqualTo("write Inherit=\"False\"");
  }
}
