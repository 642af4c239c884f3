package dev.defsmith.tools.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RimWorldTest extends InEditor {
  private static final String FILE = "A/Defs/Guns.xml";
  private static final String THINGS =
      """
      <Defs>
        <ThingDef Name="BaseGun" Abstract="True"><techLevel>Industrial</techLevel></ThingDef>
        <ThingDef ParentName="BaseGun">
          <defName>Rifle</defName>
          <comps><li Class="CompProperties_Art"><nameMaker>Namer</nameMaker></li></comps>
          <costList><Steel>5</Steel></costList>
        </ThingDef>
        <ThingDef><defName>Steel</defName></ThingDef>
        <RecipeDef><defName>Melt</defName><product>Steel</product></RecipeDef>
      </Defs>""";

  @BeforeEach
  void writeMod() {
    about("A");
    write("A/Defs/Things.xml", THINGS);
    settings = Map.of("defsmith", Map.of("rimworld", "1.6"));
  }

  private List<String> in(String marked) {
    type(FILE, "<Defs>" + marked);
    return labels();
  }

  @Test
  void withoutTheSettingTheServerSuggestsIt() {
    settings = Map.of();
    start("A");
    assertThat(messages()).singleElement().asString().contains("the setting rimworld");
  }

  @Test
  void patchesAreChecked() {
    type(
        "A/Patches/P.xml",
        "<Patch><Operation Class='PatchOperationRemove'><xpath>Defs/ThingDef[defName='Rifle']/cmps</xpath></Operation></Patch>");
    assertThat(codes("A/Patches/P.xml")).containsExactly("no-match");
    assertThat(get(ask("codeAction"), "0/title")).isEqualTo("Change cmps to comps");
  }

  @Test
  void completionGoesByWhatOtherDefsHave() {
    assertThat(in("<^")).containsExactly("RecipeDef", "ThingDef");
    assertThat(in("<ThingDef ParentName='^")).containsExactly("BaseGun");
    assertThat(in("<ThingDef><^")).containsExactly("defName", "techLevel", "comps", "costList");
    assertThat(in("<ThingDef><techLevel>^")).containsExactly("Industrial");
    assertThat(in("<ThingDef><comps><li Class='^")).containsExactly("CompProperties_Art");
    assertThat(in("<ThingDef><comps><li Class='CompProperties_Art'><^"))
        .containsExactly("nameMaker");
    assertThat(in("<RecipeDef><product>^")).containsExactly("Steel", "Rifle");
    assertThat(in("<RecipeDef><defName>^")).isEmpty();
  }

  @Test
  void onlyTheGamesOperationsAreOffered() {
    type("A/Patches/P.xml", "<Patch><Operation Class='^");
    assertThat(labels()).contains("PatchOperationAdd").doesNotContain("PatchOperationMath");
  }

  @Test
  void namesLeadToDefsAndBack() {
    type(FILE, "<Defs><ThingDef ParentName='Base^Gun'><defName>X</defName></ThingDef></Defs>");
    assertThat(places("definition")).containsExactly("Things.xml:2 <ThingDef");
    type("A/Defs/Things.xml", THINGS.replace("<product>", "<product>^"));
    assertThat(places("definition")).containsExactly("Things.xml:8 <ThingDef>");
    type("A/Defs/Things.xml", THINGS.replace("<defName>Steel", "<defName>^Steel"));
    assertThat(places("references")).containsExactly("Things.xml:6 Steel", "Things.xml:9 Steel");
  }
}
