package dev.defsmith.tools.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompletionTest extends InEditor {
  private static final String FILE = "A/Defs/Items.xml";
  private static final String PATCH = "A/Patches/Patch.xml";
  private static final String POTION = "Defs/ItemDef[@Id=\"Core.PotionOfHealingAndSpeed\"]";

  private List<String> in(String marked) {
    type(FILE, marked);
    return labels();
  }

  private List<String> inOperation(String type, String marked) {
    type(PATCH, "<Patch><Operation Class='PatchOperation" + type + "'>" + marked);
    return labels();
  }

  @Test
  void anEmptyFileGetsARootAndThenDefTypes() {
    assertThat(in("^")).containsExactly("Defs", "Patch");
    assertThat(in("<Defs>\n  <Ite^\n</Defs>")).first().isEqualTo("ItemDef");
    assertThat(accept("ItemDef")).isEqualTo("<Defs>\n  <ItemDef Id=\"$0\"></ItemDef>\n</Defs>");
  }

  @Test
  void fieldsThatAreThereAlreadyAreLeftOut() {
    assertThat(in("<Defs><ItemDef Id='X'><Label>x</Label><^<Aspects/></ItemDef></Defs>"))
        .contains("Categories")
        .doesNotContain("Label", "Aspects", "Id");
    assertThat(in("<ModifierDef Id='X' Duration='1' ^/>"))
        .contains("Stacking", "ParentName", "MayRequire")
        .doesNotContain("Id", "Duration", "Label");
    assertThat(accept("Stacking")).isEqualTo("<ModifierDef Id='X' Duration='1' Stacking=\"$0\"/>");
  }

  @Test
  void aFieldComesWithItsTypeAndItsDoc() {
    in("<EffectDef Id='X'><Effect class='MagicEffect'><PowerM^");
    assertThat(get(offers().get(0), "detail")).isEqualTo("a number");
    assertThat(get(offers().get(0), "documentation")).isEqualTo("What the power is multiplied by.");
  }

  @Test
  void anOfferTakesTheFormThatIsStillMissing() {
    in("<ItemDef Id='X'>Lab^</ItemDef>");
    assertThat(accept("Label")).isEqualTo("<ItemDef Id='X'><Label>$0</Label></ItemDef>");
    in("<ItemDef Id='X'><La^bl></ItemDef>");
    assertThat(accept("Label")).isEqualTo("<ItemDef Id='X'><Label></ItemDef>");
    in("<ItemDef Id='X'><Aspects><^</Aspects></ItemDef>");
    assertThat(accept("li")).contains("<Aspects><li Class=\"$0\"></li></Aspects>");
    in("<ItemDef Id='X'><Label>x</^</ItemDef>");
    assertThat(accept("Label")).isEqualTo("<ItemDef Id='X'><Label>x</Label></ItemDef>");
  }

  @Test
  void anEditorWithoutSnippetsGetsTheTextUpToTheCaret() {
    abilities = Map.of();
    in("<ItemDef Id='X'><Lab^</ItemDef>");
    assertThat(accept("Label")).isEqualTo("<ItemDef Id='X'><Label></ItemDef>");
  }

  @Test
  void onlyClassesThatFitAreOffered() {
    assertThat(in("<ItemDef Id='X'><Aspects><li Class=\"^\n</Aspects></ItemDef>"))
        .contains("PotionAspect")
        .doesNotContain("MagicEffect");
    assertThat(in("<EffectDef Id='X'><Effect Class='Core.Mag^'/></EffectDef>"))
        .first()
        .isEqualTo("Core.MagicEffect");
  }

  @Test
  void enumsAndFlagsOfferTheirValues() {
    assertThat(in("<ModifierDef Id='X' Stacking='^")).contains("None", "Shared", "Copies");
    assertThat(in("<ModifierDef Id='X' PerSource='^'/>")).containsExactly("true", "false");
  }

  @Test
  void idsAreOfTheRightTypeAndShortOnlyWhereThatWorks() {
    write("B/Defs/Tags.xml", "<TagDef Id='PotentB'/>");
    assertThat(in("<Defs><TagDef Id='Potent'/><ItemDef Id='Pot'><Categories><li>Pot^"))
        .containsExactly("Potent", "Potion", "B.PotentB");
    assertThat(in("<ItemDef Id='X'><Categories><li>Core.P^</li></Categories></ItemDef>"))
        .containsExactly("Core.Potion");
    assertThat(accept("Core.Potion")).contains("<li>Core.Potion</li>");
  }

  @Test
  void theKeysOfAMapAreElements() {
    assertThat(in("<CharaDef Id='X'><Stats><Speed>1</Speed><^</Stats></CharaDef>"))
        .contains("MaxHealth")
        .doesNotContain("Speed");
    assertThat(accept("MaxHealth")).contains("<MaxHealth>$0</MaxHealth></Stats>");
  }

  @Test
  void aLongListIsCutAndNarrowsAsOneTypes() {
    write(
        "A/Defs/Tags.xml",
        IntStream.range(0, 1000)
            .mapToObj(i -> "<TagDef Id='T" + i + "'/>")
            .collect(Collectors.joining("", "<Defs>", "</Defs>")));
    assertThat(in("<ItemDef Id='X'><Categories><li>^")).hasSize(200);
    assertThat(get(ask("completion"), "isIncomplete")).isEqualTo("true");
    assertThat(in("<ItemDef Id='X'><Categories><li>t999^")).containsExactly("T999");
  }

  @Test
  void parentsAreOfTheSameTypeAndNeverTheDefItself() {
    write(
        "A/Defs/Bases.xml",
        "<Defs><ItemDef Name='Far' Abstract='True'/><TagDef Name='Other' Abstract='True'/></Defs>");
    assertThat(
            in(
                "<Defs><ItemDef Name='Near' Abstract='True'/><ItemDef Id='X' Name='Self' ParentName='^"))
        .containsExactly("Near", "Far", "PotionOfHealingAndSpeed");
  }

  @Test
  void aClassIsInheritedAlsoFromAParentInTheHalfTypedFile() {
    assertThat(
            in(
                """
        <Defs>
          <ItemDef Name="Base" Abstract="True">
            <Aspects><li Key="drink" Class="PotionAspect"><Effect Class="MagicEffect"/></li></Aspects>
          </ItemDef>
          <ItemDef Id="X" ParentName="Base"><Aspects><li Key="drink"><Effect><^"""))
        .contains("Id", "PowerMultiplier");
  }

  @Test
  void commentsAndOtherXmlGetNothing() {
    assertThat(in("<Defs><!-- <^ --></Defs>")).isEmpty();
    assertThat(in("<project><^</project>")).isEmpty();
  }

  @Test
  void operationsOfferTheirClassesAndFields() {
    type(PATCH, "<Patch><^");
    assertThat(accept("Operation")).isEqualTo("<Patch><Operation Class=\"$0\"></Operation>");
    assertThat(inOperation("Sequence", "<operations><li Class='repl^"))
        .containsExactlyInAnyOrder("PatchOperationReplace", "PatchOperationAddOrReplace");
    assertThat(inOperation("Conditional", "<xpath>Defs</xpath><^"))
        .containsExactly("match", "nomatch", "success");
    assertThat(inOperation("Conditional", "<match Class='PatchOperationAdd'><order>^"))
        .containsExactly("Append", "Prepend");
    assertThat(inOperation("FindMod", "<mods><li>^")).containsExactly("Core", "A");
  }

  @Test
  void aPathOffersWhatTheDefsHaveThere() {
    assertThat(inOperation("Add", "<xpath>^")).containsExactly("Defs");
    assertThat(inOperation("Add", "<xpath>Defs/Item^</xpath>")).containsExactly("ItemDef");
    assertThat(inOperation("Add", "<xpath>Defs/ItemDef[@^]</xpath>")).containsExactly("@Id");
    assertThat(inOperation("Add", "<xpath>Defs/ItemDef[@Id='a' or @Id = \"Pot^\"]</xpath>"))
        .containsExactly("Core.PotionOfHealingAndSpeed");
    assertThat(inOperation("Add", "<xpath>" + POTION + "/^</xpath>"))
        .containsExactly("@Id", "Categories", "Aspects");
    assertThat(inOperation("Add", "<xpath>Defs/X | " + POTION + "/Aspects/li[Effect/@Class='^"))
        .containsExactly("Core.CompositeEffect");
  }

  @Test
  void aValueTakesTheTypeOfWhatThePathMatches() {
    String effect = "<xpath>" + POTION + "/Aspects/li/Effect/li[1]";
    assertThat(inOperation("Add", effect + "</xpath><value><^")).contains("PowerMultiplier");
    assertThat(inOperation("Replace", effect + "/Id</xpath><value><Id>Troll^"))
        .containsExactly("TrollsBlood");
    assertThat(inOperation("Replace", effect + "/Id/text()</xpath><value>Troll^"))
        .containsExactly("TrollsBlood");
    assertThat(inOperation("Add", "<xpath>Defs</xpath><value><^")).contains("ItemDef");
    assertThat(
            inOperation(
                "AttributeSet",
                "<xpath>Defs/ModifierDef</xpath><attribute>Stacking</attribute><value>^"))
        .contains("Shared");
  }

  @Test
  void everyQuestionIsAnsweredAtEveryStageOfTyping() {
    String whole =
        """
        <?xml version="1.0"?><Patch><!-- c --><Operation Class="PatchOperationAdd" >
        <xpath><![CDATA[//ItemDef[@Id="Core.PotionOfHealingAndSpeed"]]]></xpath>
        <value><Aspects><li class = 'PotionAspect'/></Aspects></value></Operation></Patch>""";
    for (int i = 0; i <= whole.length(); i += 2) {
      type(PATCH, whole.substring(0, i) + "^");
      assertThat(ask("completion").isJsonObject()).isTrue();
      assertThat(ask("references").isJsonArray()).isTrue();
      ask("hover");
      ask("codeAction");
    }
  }

  @Test
  void anAbstractDefTypeIsNotOffered() {
    type("A/Defs/New.xml", "<Defs><^");
    assertThat(labels()).contains("ItemDef").doesNotContain("EntityDef", "RuleDef");
  }
}
