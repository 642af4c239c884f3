package dev.defsmith.tools.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WorkspaceTest extends InEditor {
  private static final String FAULTY = "<ItemDef Id='X' Lable='x'/>";
  private static final String SHARP =
      "<ItemDef Id='X'><Categories><li>Sharp</li></Categories></ItemDef>";

  @Test
  void theModsFolderOfAGameIsCheckedWithNoFileOpen() {
    write("src/Other.xml", "<Defs>");
    write("Mods/A/Defs/A.xml", FAULTY);
    start("");
    assertThat(codes("Mods/A/Defs/A.xml")).containsExactly("unknown-field");
    assertThat(codes("src/Other.xml")).isEmpty();
  }

  @Test
  void aSingleModBringsItsDependenciesFromBesideItAndNoOtherMod() {
    about("A", "B");
    about("B", "C");
    about("C");
    write("B/Defs/B.xml", "<TagDef Id='Sharp'/>");
    write("Other/Defs/Other.xml", FAULTY);
    start("A");
    type("A/Defs/A.xml", SHARP);
    assertThat(codes("A/Defs/A.xml")).isEmpty();
    assertThat(codes("B/About/About.xml")).isEmpty();
    assertThat(codes("Other/Defs/Other.xml")).isEmpty();
    assertThat(messages()).isEmpty();
  }

  @Test
  void aFileWithNoWorkspaceBringsItsModWhichNeedsNoManifest() {
    write("A/Defs/Tags.xml", "<TagDef Id='Sharp'/>");
    start();
    type("A/Defs/Deep/A.xml", SHARP.replace("Sharp", "Shrap"));
    assertThat(get(published("A/Defs/Deep/A.xml").get(0), "message"))
        .contains("did you mean Sharp?");
  }

  @Test
  void aLoneFileIsAModButOtherXmlIsNot() {
    start();
    type("settings.xml", "<settings/>");
    assertThat(codes("settings.xml")).isEmpty();
    assertThat(messages())
        .singleElement()
        .asString()
        .contains("No mod is found", "the setting mods");
    type("Potion.xml", FAULTY);
    assertThat(codes("Potion.xml")).containsExactly("unknown-field");
  }

  @Test
  void settingsAddModsAtOnce() {
    about("work/A", "B");
    write("far/B/Defs/B.xml", "<TagDef Id='Sharp'/>");
    start("work/A");
    assertThat(codes("work/A/About/About.xml")).containsExactly("missing-dependency");
    server.tell(
        "workspace/didChangeConfiguration",
        Map.of("settings", Map.of("defsmith", Map.of("mods", List.of("../../far")))));
    assertThat(codes("work/A/About/About.xml")).isEmpty();
  }

  @Test
  void aFolderThatIsAddedOrRemovedIsFollowed() {
    write("A/Defs/A.xml", FAULTY);
    start();
    List<Object> folders = List.of(Map.of("uri", uri("A"), "name", "A"));
    server.tell(
        "workspace/didChangeWorkspaceFolders",
        Map.of("event", Map.of("added", folders, "removed", List.of())));
    assertThat(codes("A/Defs/A.xml")).containsExactly("unknown-field");
    server.tell(
        "workspace/didChangeWorkspaceFolders",
        Map.of("event", Map.of("added", List.of(), "removed", folders)));
    assertThat(codes("A/Defs/A.xml")).isEmpty();
  }

  @Test
  void aWrongSettingIsNamedOnceAndTheRestWorks() {
    settings = Map.of("mods", "absent", "rimwrold", "1.6", "gameVersion", "new");
    type("A/Defs/A.xml", FAULTY);
    assertThat(codes("A/Defs/A.xml")).containsExactly("unknown-field");
    type("A/Defs/A.xml", "<Defs/>");
    assertThat(messages())
        .hasSize(3)
        .asString()
        .contains("Did you mean rimworld?", "names absent, which does not exist", "not new");
  }

  @Test
  void aFileThatIsNotLoadedSaysWhyAndStillCompletes() {
    write("ModsConfig.xml", "<ModsConfigData><activeMods><li>A</li></activeMods></ModsConfigData>");
    write("A/Defs/Tags.xml", "<TagDef Id='Sharp'/>");
    type("Off/Defs/Off.xml", FAULTY);
    assertThat(published("Off/Defs/Off.xml").toString()).contains("not-loaded", "ModsConfig.xml");
    type("A/Def/Astray.xml", FAULTY);
    assertThat(published("A/Def/Astray.xml").toString()).contains("its mod does not load it");
    typeIn(uri("A/Defs/New.xml"), SHARP.replace("Sharp", "Sh^"));
    assertThat(published("A/Defs/New.xml").toString()).contains("Save it");
    assertThat(labels()).containsExactly("Sharp");
  }

  @Test
  void aFaultThatIsInNoTextIsAMessage() {
    write("A/Defs/A.xml", "<Defs/>");
    write("Damaged.zip", "no zip");
    start("");
    assertThat(messages()).singleElement().asString().contains("Damaged.zip: ");
  }
}
