package dev.defsmith.tools.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class QuickFixTest extends InEditor {
  /** Each slip is written as {@code {wrong|right}}. */
  private void assertFixes(String path, String... texts) {
    for (String marked : texts) {
      type(path, marked.replaceAll("\\{(.*?)\\|.*?}", "$1"));
      assertThat(fixed())
          .as(published(path).toString())
          .containsExactly(marked.replaceAll("\\{.*?\\|(.*?)}", "$1"));
    }
  }

  private List<String> fixed() {
    return ask("codeAction").getAsJsonArray().asList().stream()
        .map(
            action ->
                apply(at(action, "edit/changes").getAsJsonObject().getAsJsonArray(uri).asList()))
        .toList();
  }

  @Test
  void aMistypedNameInADefIsCorrected() {
    write("B/Defs/Tags.xml", "<TagDef Id='Far'/>");
    assertFixes(
        "A/Defs/Items.xml",
        "<ItemDef Id='X'><{Lable|Label}>Lable</{Lable|Label}></ItemDef>",
        "<Defs><{ItmeDef|ItemDef} Id='X'></{ItmeDef|ItemDef}></Defs>",
        "<ModifierDef Id='X' {Duraton|Duration}='1'/>",
        "<ModifierDef Id='X' {ParentNmae|ParentName}='TrollsBlood'/>",
        "<ModifierDef Id='X' Stacking='{shard|Shared}'/>",
        "<ModifierDef Id='X' PerSource='{yes|true}'/>",
        "<Defs><TagDef Name='Base' Abstract='True'/><TagDef Id='Bsae' ParentName='{Baes|Base}'/></Defs>",
        "<EffectDef Id='X'><Effect Class='{Core.HealEfect|Core.HealEffect}' Amount='1'/></EffectDef>",
        "<ItemDef Id='X'><Categories><li>{Potoin|Potion}</li></Categories></ItemDef>",
        "<ItemDef Id='X'><Categories><li>{Cor.Potion|Core.Potion}</li></Categories></ItemDef>",
        "<ItemDef Id='X'><Categories><li>{Far|B.Far}</li></Categories></ItemDef>",
        "<CharaDef Id='X'><Stats><{Sped|Speed}>1</{Sped|Speed}></Stats></CharaDef>",
        "<EffectDef Id='X'><Effect Class='HealEffect' Amount='2*{powr|power}-1'/></EffectDef>",
        "<StatDef Id='X' Max='%.{maxHelth|maxHealth}-1'/>",
        "<StatDef Id='X' Max='{flor|floor}(1.5)'/>");
  }

  @Test
  void aMistypedNameInAPatchIsCorrected() {
    String remove =
        "<Patch><Operation Class='PatchOperation%s'><xpath>Defs/%s</xpath></Operation></Patch>";
    assertFixes(
        "A/Patches/Patch.xml",
        "<Patch><Operation Class='{PatchOperationRemoev|PatchOperationRemove}'><xpath>Defs/TagDef</xpath></Operation></Patch>",
        remove.formatted("Test", "ItemDef/{Aspcets|Aspects}/li"),
        remove.formatted("Test", "TagDef[@Id='{Core.Potoin|Core.Potion}']"),
        remove.formatted("Test", "TagDef[@Id=\"{Potion|Core.Potion}\"]"));
  }

  @Test
  void aMistypedFieldOfAManifestIsCorrected() {
    String about = "<ModMetaData><packageId>A</packageId><{loadAftr|loadAfter}/></ModMetaData>";
    write("A/About/About.xml", about.replace("{loadAftr|loadAfter}", "loadAftr"));
    assertFixes("A/About/About.xml", about);
  }

  @Test
  void anAmbiguousNameGetsAFixForEachMeaning() {
    write("B/Defs/Tags.xml", "<TagDef Id='Potion'/>");
    about("A", "B");
    String def = "<ItemDef Id='X'><Categories><li>%s</li></Categories></ItemDef>";
    type("A/Defs/Items.xml", def.formatted("Potion"));
    assertThat(fixed())
        .containsExactlyInAnyOrder(def.formatted("B.Potion"), def.formatted("Core.Potion"));
  }

  @Test
  void adviceThatIsNoRenamingGetsNoFix() {
    type(
        "A/Defs/Items.xml", "<ModifierDef Id='X'><Duraton>1</Duraton><Name>x</Name></ModifierDef>");
    assertThat(codes("A/Defs/Items.xml")).containsExactly("unknown-field", "unknown-field");
    assertThat(fixed()).isEmpty();
  }
}
