package dev.defsmith.tools.lsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiagnosticsTest extends InEditor {
  private static final String FILE = "A/Defs/Items.xml";

  @Test
  void unsavedTextIsCheckedAndTheDiskIsLeftAlone() throws IOException {
    type(FILE, "<Defs>\r\n<!-- 😀 --><ItemDef Id='X'><Lable>x</Lable></ItemDef></Defs>");
    JsonElement fault = published(FILE).get(0);
    assertThat(covered(text, fault)).isEqualTo("<Lable>");
    assertThat(get(fault, "code")).isEqualTo("unknown-field");
    assertThat(get(fault, "severity")).isEqualTo("1");
    assertThat(get(fault, "message")).endsWith("\nhelp: did you mean <Label>?");
    assertThat(Files.readString(dir.resolve(FILE))).isEqualTo("<Defs/>");

    close();
    assertThat(published(FILE)).isEmpty();
  }

  @Test
  void editsOfRangesApplyInOrder() {
    type(FILE, "<Defs>\r\n<ItemDef Id='😀'><Lable>x</Lable></ItemDef></Defs>");
    change(replace(1, 13, 15, "Long"), replace(1, 20, 25, "Label"), replace(1, 29, 34, "Label"));
    assertThat(published(FILE)).isEmpty();
  }

  private static Map<String, Object> replace(int line, int from, int to, String with) {
    return Map.of(
        "text",
        with,
        "range",
        Map.of(
            "start",
            Map.of("line", line, "character", from),
            "end",
            Map.of("line", line, "character", to)));
  }

  @Test
  void anEditShowsAndClearsFaultsInFilesThatAreNotOpen() {
    write(
        "A/Defs/Uses.xml", "<ItemDef Id='Sword'><Categories><li>Sharp</li></Categories></ItemDef>");
    type(FILE, "<TagDef Id='Blunt'/>");
    assertThat(codes("A/Defs/Uses.xml")).containsExactly("unknown-reference");
    type(FILE, "<TagDef Id='Sharp'/>");
    assertThat(codes("A/Defs/Uses.xml")).isEmpty();
  }

  @Test
  void aHalfTypedFileIsOneErrorWithItsOtherPlace() {
    write(
        "A/Defs/Uses.xml", "<ItemDef Id='Sword'><Categories><li>Sharp</li></Categories></ItemDef>");
    type(FILE, "<Defs>\n<TagDef Id='Sharp'>\n</Defs>");
    assertThat(codes(FILE)).containsExactly("malformed-xml");
    assertThat(covered(text, at(published(FILE).get(0), "relatedInformation/0/location")))
        .isEqualTo("<TagDef");
    assertThat(codes("A/Defs/Uses.xml")).isEmpty();
  }

  @Test
  void aDeclaredEncodingIsHonouredAndAWrongOneShowsOnSaving() throws IOException {
    type(FILE, "<?xml version='1.0' encoding='UTF-16'?><TagDef Id='Épée'/>");
    assertThat(codes(FILE)).isEmpty();

    type(FILE, "<TagDef Id='Épée'/>");
    Files.writeString(dir.resolve(FILE), text, ISO_8859_1);
    server.tell("textDocument/didSave", Map.of("textDocument", Map.of("uri", uri)));
    assertThat(codes(FILE)).containsExactly("bad-encoding");
  }

  @Test
  void aChangeByAnotherProgramIsSeenWithNoEdit() throws InterruptedException {
    type(FILE, "<ItemDef Id='Sword'><Categories><li>Sharp</li></Categories></ItemDef>");
    assertThat(codes(FILE)).containsExactly("unknown-reference");
    write("A/Defs/Tags.xml", "<TagDef Id='Sharp'/>");
    for (int i = 0; i < 600 && !codes(FILE).isEmpty(); i++) {
      Thread.sleep(50);
    }
    assertThat(codes(FILE)).isEmpty();
  }

  @Test
  void aFileFullOfFaultsIsCappedWithACount() {
    type(
        FILE,
        IntStream.range(0, 130)
            .mapToObj(i -> "<TagDef Id='T" + i + "' ParentName='No" + i + "'/>")
            .collect(Collectors.joining("\n", "<Defs>", "</Defs>")));
    assertThat(published(FILE)).hasSize(101);
    assertThat(get(published(FILE).get(100), "message")).startsWith("This file has 30 more");
  }

  @Test
  void aFileIsTheSameThroughALinkAndWithAnyEscaping() throws IOException {
    write("my repo/é/Defs/Items.xml", "<Defs/>");
    Files.createSymbolicLink(
        Files.createDirectories(dir.resolve("mods")).resolve("Linked"), dir.resolve("my repo/é"));
    start("mods");
    typeIn("file://" + dir + "/my repo/é/Defs/Items.xml", "<ItemDef Id='X' Lable='x'/>");
    settle();
    JsonElement last = Iterables.getLast(server.notifications);
    assertThat(get(last, "params/uri")).isEqualTo(uri);
    assertThat(get(last, "params/diagnostics/0/code")).isEqualTo("unknown-field");
  }

  @Test
  void theExitCodeSaysWhetherShutdownCameFirst() throws IOException {
    assertThat(get(start(), "serverInfo/name")).isEqualTo("Defsmith");
    assertThat(server.close()).isEqualTo(1);

    start();
    server.ask("shutdown", Map.of());
    server.tell("exit", Map.of());
    assertThat(server.exitCode.join()).isZero();
    server = null;
  }

  @Test
  void keysAreDeclaredInTheDefaultLanguageThatTheServerWasGiven() {
    language = Locale.GERMAN;
    about("Tee");
    String file = "Tee/Languages/de/Keyed/Texte.xml";
    write(file, "<LanguageData/>");

    type(file, "<LanguageData><Gruss>Hallo {</Gruss></LanguageData>");

    assertThat(codes(file)).containsExactly("bad-translation");
  }
}
