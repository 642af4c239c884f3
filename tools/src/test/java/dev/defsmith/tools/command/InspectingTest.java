package dev.defsmith.tools.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.core.Defsmith;
import dev.defsmith.core.LoadException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InspectingTest extends InFolder {
  private static final String DEFS =
      """
      <Defs>
        <ItemDef Name="PotionBase" Abstract="True">
          <Categories><li>Core.Potion</li></Categories>
          <Aspects><li Key="p" Class="PotionAspect"><Params Power="100"/></li></Aspects>
        </ItemDef>
        <ItemDef Id="Elixir" ParentName="PotionBase">
          <Aspects><li Key="p">
            <Effect Class="MagicEffect"><Id>Core.HealCritical</Id></Effect>
          </li></Aspects>
        </ItemDef>
      </Defs>""";
  private static final String POWER = "Aspects/li[1]/Params/@Power";

  @BeforeEach
  void writeMod() {
    write("mods/Alchemy/Defs/Potions.xml", DEFS);
  }

  private void setPower(String mod, int power) {
    write(
        "mods/" + mod + "/Patches/P.xml",
        """
        <Patch><Operation Class="PatchOperationAttributeSet">
          <xpath>Defs/ItemDef[@Name="PotionBase"]/Aspects/li/Params</xpath>
          <attribute>Power</attribute><value>%d</value>
        </Operation></Patch>"""
            .formatted(power));
  }

  @Test
  void explainShowsTheFinalXmlAndWhetherParentChildPatchOrCodeGaveEachField() {
    setPower("Balance", 600);

    assertThat(run("explain", "$mods", "--def", "Elixir")).isZero();

    assertThat(out)
        .contains("<Params Power=\"600\"/>")
        .contains(
            """
            Categories/li[1] = Core.Potion
                set by Alchemy in the parent PotionBase  mods/Alchemy/Defs/Potions.xml:3:21
            """)
        .contains(
            """
            Aspects/li[1]/Effect/Id = Core.HealCritical
                set by Alchemy  mods/Alchemy/Defs/Potions.xml:8:39
            """)
        .contains(
            """
            Aspects/li[1]/Params/@Power = 600
                set by Balance with PatchOperationAttributeSet in the parent PotionBase  mods/Balance/Patches/P.xml:3:38
                was 100, set by Alchemy in the parent PotionBase  mods/Alchemy/Defs/Potions.xml:4:55
            """)
        .containsPattern("Effect/PowerMultiplier = 1\\S*\n    default of \\S+MagicEffect\n");
  }

  @Test
  void explainListsWhatRefersToADefAndSuggestsForASlip() {
    run("explain", "$mods", "--def", "Core.HealCritical", "--format", "json");
    assertThat(json("defs/0/references"))
        .contains("\"id\":\"Alchemy.Elixir\",\"path\":\"Aspects/li[1]/Effect/Id\"");

    assertThat(run("explain", "$mods", "--def", "Elixer")).isEqualTo(2);
    assertThat(err).contains("did you mean Elixir?");
  }

  @Test
  void aConflictSaysWhetherATieBreakOrADeclaredOrderDecided() {
    setPower("Balance", 200);
    setPower("Chaos", 300);
    assertThat(run("conflicts", "$mods")).isZero();
    assertThat(out)
        .contains(
            "ItemDef PotionBase  " + POWER, "wins   Chaos sets 300", "loses  Balance sets 200")
        .contains("1 conflict, 1 decided by a tie-break");

    write(
        "mods/Balance/About/About.xml",
        "<ModMetaData><loadAfter><li>Chaos</li></loadAfter></ModMetaData>");
    run("conflicts", "$mods", "--format", "json");
    assertThat(json("conflicts/0/winner/mod")).isEqualTo("Balance");
    assertThat(json("conflicts/0/losers/0/decidedBy")).isEqualTo("declared-order");
    run("conflicts", "$mods", "--tie-breaks");
    assertThat(out).isEqualTo("0 conflicts\n");
  }

  @Test
  void diffShowsChangedFieldsAndThePatchThatStartsToFail() {
    setPower("Balance", 200);
    write("next/Alchemy/Defs/Potions.xml", DEFS.replace("PotionBase", "Base"));

    assertThat(run("diff", "$mods/Alchemy", "$next/Alchemy", "$mods/Balance")).isEqualTo(1);

    assertThat(out)
        .contains("~ ItemDef Alchemy.Elixir", "~ " + POWER + ": 200 -> 100")
        .contains("! starts to fail: PatchOperationAttributeSet of Balance (ok before)");
    assertThat(run("diff", "$mods", "$mods")).isZero();
    assertThat(out).isEqualTo("No differences.\n");
  }

  @Test
  void queryGivesPlacesValuesAndColumns() {
    String elixir = "Defs/ItemDef[@Id='Alchemy.Elixir']";
    run("query", "$mods", "--xpath", elixir + "//@Power, 1 + 1");
    assertThat(out)
        .isEqualTo("mods/Alchemy/Defs/Potions.xml:4:55: Alchemy.Elixir " + POWER + "  100\n2\n");

    run(
        "query",
        "$mods",
        "--xpath",
        elixir,
        "--format",
        "csv",
        "--column",
        "Power:.//@Power",
        "--column",
        "xs:int(-3)");
    assertThat(out)
        .isEqualTo(
            """
            type,id,path,Power,xs:int(-3),mod,file,line,column
            ItemDef,Alchemy.Elixir,,100,-3,Alchemy,mods/Alchemy/Defs/Potions.xml,6,3
            """);

    assertThat(run("query", "$mods", "--xpath", "//li[")).isEqualTo(2);
    assertThat(err).startsWith("defsmith: bad XPath: ");
  }

  @Test
  void textNeverBecomesAFormulaInCsv() {
    run(
        "query",
        "$mods",
        "--format",
        "csv",
        "--xpath",
        "'=1+1', ' @x', '-1+A1', 'a;+b', '-1.5', 'a,\"b'");

    assertThat(out.lines().skip(1).map(line -> line.substring(3, line.length() - 4)))
        .containsExactly("'=1+1", "' @x", "'-1+A1", "a;'+b", "-1.5", "\"a,\"\"b\"");
  }

  @Test
  void aRuleStopsValidateAndLoadAlike() {
    write(
        "mods/Alchemy/Rules/Limits.xml",
        """
        <Rules><Rule>
          <Select>//li[class-name(.) = 'Core.PotionAspect']/Params/@Power</Select>
          <Assert>. &lt;= 500</Assert>
          <Message>power {.} is above 500</Message>
        </Rule></Rules>""");
    assertThat(run("validate", "$mods")).isZero();

    setPower("Balance", 600);
    assertThat(run("validate", "$mods")).isEqualTo(1);
    assertThat(out)
        .contains("mods/Balance/Patches/P.xml:3:38: error[rule-violated]: power 600 is above 500");
    assertThatThrownBy(Defsmith.loader().mods(dir.resolve("mods"))::load)
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("power 600 is above 500");
  }

  @Test
  void aReportKeepsAModsTextAsTextAndReplacesOnlyAReport() throws IOException {
    String markup = "&lt;/script>&lt;/body>&lt;img src=x>";
    write("mods/Alchemy/About/About.xml", "<ModMetaData><name>" + markup + "</name></ModMetaData>");
    write(
        "mods/Alchemy/Defs/Odd.xml",
        "<ItemDef Id='Odd'><Categories><li>" + markup + "</li></Categories></ItemDef>");
    write("notes.html", "mine");

    run("report", "$mods", "--out", "$report.html");
    assertThat(run("report", "$mods", "--out", "$report.html")).isEqualTo(1);

    assertThat(Files.readString(dir.resolve("report.html")))
        .contains("Alchemy.Elixir", "&lt;img src=x&gt;", "\\u003cimg src=x>", "default-src 'none'")
        .doesNotContain("<img");
    assertThat(run("report", "$mods", "--out", "$notes.html")).isEqualTo(2);
    assertThat(dir.resolve("notes.html")).hasContent("mine");
  }

  private void setEffect(String mod, String id) {
    write(
        "mods/" + mod + "/Patches/P.xml",
        """
        <Patch><Operation Class="PatchOperationReplace">
          <xpath>Defs/ItemDef[@Id="Alchemy.Elixir"]//Effect/Id</xpath><value><Id>%s</Id></value>
        </Operation></Patch>"""
            .formatted(id));
  }

  @Test
  void twoNamesOfOneDefAreNoConflict() {
    setEffect("Balance", "Core.TrollsBlood");
    setEffect("Chaos", "TrollsBlood");

    assertThat(run("conflicts", "$mods")).isZero();
    assertThat(out).isEqualTo("0 conflicts\n");
  }

  @Test
  void oneNameForTwoDefsIsAConflict() {
    for (String mod : List.of("Balance", "Chaos")) {
      write("mods/" + mod + "/Defs/D.xml", "<ModifierDef Id='Own'/>");
      write(
          "mods/" + mod + "/Patches/P.xml",
          """
          <Patch><Operation Class="PatchOperationReplace">
            <xpath>Defs/ItemDef[@Id="Alchemy.Elixir"]//Effect</xpath>
            <value><Effect Class="ApplyEffect" Modifier="Own"/></value>
          </Operation></Patch>""");
    }

    assertThat(run("conflicts", "$mods")).isZero();
    assertThat(out).contains("Effect/@Modifier", "wins   Chaos sets Own", "1 conflict,");
  }

  @Test
  void explainFindsReferencesInDefsWhoseClassIsUnknown() {
    write("mods/Alchemy/Defs/Brew.xml", "<BrewDef Id='Brew'><Yields>Elixir</Yields></BrewDef>");

    run("explain", "$mods", "--def", "Elixir");

    assertThat(out).contains("1 reference to it:", "BrewDef Alchemy.Brew  Yields");
  }
}
