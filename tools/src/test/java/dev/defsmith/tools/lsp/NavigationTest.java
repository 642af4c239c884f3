package dev.defsmith.tools.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NavigationTest extends InEditor {
  private static final String FILE = "A/Defs/Items.xml";
  private static final String PATCH = "B/Patches/Patch.xml";
  private static final String SWORD =
      """
      <Defs>
        <TagDef Id="Sharp"/>
        <ItemDef Name="Blade" Abstract="True"><Categories><li>Sharp</li></Categories></ItemDef>
        <ItemDef Id="Sword" ParentName="Blade">
          <Label>sword</Label>
        </ItemDef>
        <StatDef Id="Sharp"/>
      </Defs>""";

  @BeforeEach
  void writeMods() {
    write("A/Defs/Sword.xml", SWORD);
    about("B", "A");
  }

  private static String operation(String type, String path, String rest) {
    return "<Operation Class='PatchOperation"
        + type
        + "'><xpath>"
        + path
        + "</xpath>"
        + rest
        + "</Operation>\n";
  }

  private List<String> definitions(String path, String marked) {
    type(path, marked);
    return places("definition");
  }

  @Test
  void anIdLeadsToTheDefOfTheFieldsType() {
    assertThat(
            definitions(FILE, "<ItemDef Id='X'><Categories><li>Sh^arp</li></Categories></ItemDef>"))
        .containsExactly("Sword.xml:2 <TagDef");
    assertThat(definitions(FILE, "<CharaDef Id='X'><Stats><Sh^arp>1</Sharp></Stats></CharaDef>"))
        .containsExactly("Sword.xml:7 <StatDef");
    assertThat(definitions(FILE, "<ItemDef Id='X'><Label>Sh^arp</Label></ItemDef>")).isEmpty();
  }

  @Test
  void aStatInAnExpressionLeadsToItsDef() {
    assertThat(definitions(FILE, "<StatDef Id='X' Max='2*%.sh^arp+1'/>"))
        .containsExactly("Sword.xml:7 <StatDef");
  }

  @Test
  void aParentIsFoundByNameOrIdAlsoFromAHalfTypedFile() {
    assertThat(definitions("B/Defs/B.xml", "<Defs><ItemDef Id='X' ParentName='Bl^ade'><"))
        .containsExactly("Sword.xml:3 <ItemDef");
    assertThat(definitions("B/Defs/B.xml", "<ItemDef Id='X' ParentName='A.Sw^ord'/>"))
        .containsExactly("Sword.xml:4 <ItemDef");
  }

  @Test
  void aDefInAJarOrZipOpensAsACopyThatWorksAndIsRemoved() throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(dir.resolve("Z.zip")))) {
      zip.putNextEntry(new ZipEntry("Defs/Zipped.xml"));
      zip.write(
          "<Defs>\n<TagDef Id='T'/>\n<ItemDef Id='I'><Categories><li>T</li></Categories></ItemDef></Defs>"
              .getBytes(UTF_8));
    }
    assertThat(definitions(FILE, "<ItemDef Id='X' ParentName='Z.^I'/>"))
        .containsExactly("Zipped.xml:3 <ItemDef");
    String copy = get(ask("definition"), "0/uri");
    typeIn(copy, Files.readString(Path.of(URI.create(copy))).replace("<li>", "<li>^"));
    assertThat(places("definition")).containsExactly("Zipped.xml:2 <TagDef");
    assertThat(messages()).isEmpty();

    server.close();
    server = null;
    assertThat(Path.of(URI.create(copy))).doesNotExist();
  }

  @Test
  void aPatchTargetLandsOnTheMatchedElement() {
    String replace = "<value><Label>new</Label></value>";
    assertThat(
            definitions(
                PATCH,
                "<Patch>"
                    + operation("Replace", "Defs/ItemDef[@Id='A.Sword']/La^bel", replace)
                    + "</Patch>"))
        .containsExactly("Sword.xml:5 <Label>");
    assertThat(
            definitions(
                PATCH,
                "<Patch>"
                    + operation("Replace", "Defs/ItemDef[@Id='A.Sw^ord']/Label", replace)
                    + "</Patch>"))
        .containsExactly("Sword.xml:4 <ItemDef");
    assertThat(
            definitions(
                PATCH,
                "<Patch>"
                    + operation("Rem^ove", "Defs/ItemDef[@Id='A.Sword']/Label", "")
                    + "</Patch>"))
        .containsExactly("Sword.xml:5 <Label>");
    assertThat(
            definitions(
                PATCH,
                "<Patch>"
                    + operation("Test", "De^fs/*[@Id='A.Sharp' and 2 &gt; 1]", "")
                    + "</Patch>"))
        .containsExactly("Sword.xml:2 <TagDef", "Sword.xml:7 <StatDef");
  }

  @Test
  void aPatchTargetIsWhatWasThereAtItsTurn() {
    String label = "Defs/ItemDef[@Id='A.Sword']/Label";
    String first = operation("Replace", label, "<value><Label>1</Label></value>");
    assertThat(
            definitions(
                PATCH, "<Patch>" + first + operation("Remove", label + "^", "") + "</Patch>"))
        .containsExactly("Patch.xml:1 <Label>");
  }

  @Test
  void referencesAreFieldsChildrenAndPatches() {
    write(
        "B/Defs/B.xml",
        "<Defs>\n<ItemDef Id='Knife' ParentName='Sword'><Categories><li>A.Sharp</li></Categories></ItemDef>\n<StatDef Id='S' Max='1 + %.sharp'/></Defs>");
    write(
        PATCH,
        "<Patch>"
            + operation("Test", "Defs/ItemDef[@Id='A.Sword']", "")
            + operation("Remove", "//Label[.='sword']", "")
            + "</Patch>");

    type("A/Defs/Sword.xml", SWORD.replace("<TagDef Id=\"", "<TagDef Id=\"^"));
    assertThat(places("references")).containsExactly("Sword.xml:3 Sharp", "B.xml:2 A.Sharp");
    type("A/Defs/Sword.xml", SWORD.replace("<StatDef Id=\"", "<StatDef Id=\"^"));
    assertThat(places("references")).containsExactly("B.xml:3 sharp");
    type("A/Defs/Sword.xml", SWORD.replace("Id=\"Sword", "Id=\"^Sword"));
    assertThat(places("references"))
        .containsExactly("B.xml:2 Sword", "Patch.xml:1 A.Sword", "Patch.xml:2 <xpath>");
    type("A/Defs/Sword.xml", SWORD.replace("ParentName=\"", "ParentName=\"^"));
    assertThat(places("references")).containsExactly("Sword.xml:4 Blade");
  }

  @Test
  void aDefThatLooksItselfUpIsNoReference() {
    type(FILE, "<ModifierDef Id='^Haste'/>");
    assertThat(places("references")).isEmpty();
  }

  @Test
  void hoverSaysWhatAFieldOrAClassIs() {
    type(
        FILE,
        "<EffectDef Id='X'><Effect Class='MagicEffect'><I^d>HealCritical</Id></Effect></EffectDef>");
    assertThat(hover()).contains("the id of an EffectDef (required)", "The effect");
    type(FILE, "<EffectDef Id='X'><Effect Class='Magic^Effect'/></EffectDef>");
    assertThat(hover()).contains("Applies a named effect");
  }

  @Test
  void hoverShowsADefResolved() {
    type(FILE, "<ItemDef Id='X' ParentName='Sw^ord'/>");
    assertThat(hover())
        .contains(
            "ItemDef A.Sword", "Sword.xml:4", "```xml", "<li>Sharp</li>", "<Label>sword</Label>");
  }

  @Test
  void hoverTellsWhatAPatchDid() {
    abilities = Map.of();
    String patch =
        "<Patch>"
            + operation(
                "Replace",
                "Defs/ItemDef[@Id='A.Sword']/Label",
                "<value><Label>sabre</Label></value>")
            + "</Patch>";
    type(PATCH, patch.replace("/Label</xpath>", "/^Label</xpath>"));
    assertThat(hover()).isEqualTo("1 match\n\nIn A.Sword, Sword.xml:5.\n\n<Label>sword</Label>");
    type(PATCH, patch.replace("<Operation", "<^Operation"));
    assertThat(hover()).contains("Puts the value in the place of each match.", "Result: ok.");
    type("A/Defs/Sword.xml", SWORD.replace(">sword", ">^sword"));
    assertThat(hover()).contains("Changed to \"sabre\" by B at Patch.xml:1.");
  }

  @Test
  void aModsTextStaysTextInAHover() {
    write("A/Defs/![x](y).xml", "<ItemDef Id='Odd'><Label>\n```\n[link](y)</Label></ItemDef>");
    type(FILE, "<ItemDef Id='X' ParentName='O^dd'/>");
    assertThat(hover()).contains("`![x](y).xml:1.`", "\n````xml\n").endsWith("\n````");
  }
}
