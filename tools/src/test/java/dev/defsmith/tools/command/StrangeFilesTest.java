package dev.defsmith.tools.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole mods in forms that their authors' machines give them, and mods that overdo it. */
class StrangeFilesTest extends InFolder {
  private static final Map<String, String> MOD =
      Map.of(
          "About/About.xml", "<ModMetaData>\n<packageId>IKSIR</packageId></ModMetaData>",
          "LoadFolders.xml",
              "<loadFolders><default>\n<li>/</li>\n<li>Épices</li></default></loadFolders>",
          "Épices/Defs/Stats.xml",
              "<Defs>\n<StatDef Id='ऊर्जा' Pool='TRUE' Default='1.5'/>\n<CharaDef Id='Héros'><Stats><ऊर्जा>2</ऊर्जा></Stats></CharaDef></Defs>",
          "Patches/More.xml",
              """
              <Patch><Operation Class='PatchOperationMath' MayRequire='iksir'>
              <xpath>Defs/CharaDef[@Id='IKSIR.Héros']/Stats/ऊर्जा</xpath>
              <multiply>1.25</multiply><MIN>1</MIN></Operation></Patch>""",
          "Scenarios/Energy.xml",
              """
              <ScenarioDef Id='Energy'><Steps>
              <li Class='Core.Spawn' Name='वीर' Chara='Héros'/>
              <li Class='Core.Expect' That='वीर.ऊर्जा' Is='2.5'/></Steps></ScenarioDef>""");

  private void assertPasses(UnaryOperator<String> path, UnaryOperator<String> text)
      throws IOException {
    // A zip keeps its names whatever the file system and the locale are.
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(dir.resolve("M.zip")))) {
      for (Map.Entry<String, String> file : MOD.entrySet()) {
        zip.putNextEntry(new ZipEntry(path.apply(file.getKey())));
        zip.write(text.apply(file.getValue()).getBytes(UTF_8));
      }
    }
    assertThat(run("simulate", "$M.zip")).as("%s%s", out, err).isZero();
    assertThat(out).contains("वीर.ऊर्जा is 2.5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
  void theLocaleChangesNothing(String tag) throws IOException {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(tag));
    try {
      assertPasses(path -> path.toUpperCase(Locale.ROOT), text -> text);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void accentsInPathsMayBeStoredAsMacOsStoresThem() throws IOException {
    assertPasses(path -> Normalizer.normalize(path, Normalizer.Form.NFD), text -> text);
    assertThat(err).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"<Defs>", "<Patch>", "<ScenarioDef", "<loadFolders>"})
  void oneFileMayHaveItsAccentsApartFromTheirLetters(String start) throws IOException {
    assertPasses(
        path -> path,
        text -> text.startsWith(start) ? Normalizer.normalize(text, Normalizer.Form.NFD) : text);
    assertThat(err).isEmpty();
  }

  @Test
  void textMayBePastedFromAWebPage() throws IOException {
    assertPasses(
        path -> path,
        text -> "\uFEFF" + text.replace("\n", "\r\n\u00A0\u00A0").replace("</", "\u00A0</"));
  }

  @Test
  void anInvisibleCharacterInAnIdIsRefusedAndShown() {
    write("M/Defs/a.xml", "<TagDef Id='Red\u200BHot'/>");
    assertThat(run("validate", "$M")).isEqualTo(1);
    assertThat(out).contains("\"Red\\u200bHot\" cannot be an id");
  }

  @Test
  void noCommandPassesOnAControlCharacter() {
    String text = "a&#27;[2J&#x9B;&#13;&#10;::error::b";
    String start = "<?xml version='1.1'?>";
    write(
        "M/About/About.xml",
        start + "<ModMetaData><packageId>M</packageId><name>" + text + "</name></ModMetaData>");
    write(
        "M/Defs/a.xml",
        start
            + "<Defs><ItemDef Id='A'><Label>"
            + text
            + "</Label></ItemDef><ItemDef Id='B' ParentName='"
            + text
            + "'/></Defs>");
    write("M/Patches/a.xml", start + "<Patch><Operation Class='" + text + "'/></Patch>");
    for (String command :
        List.of(
            "validate",
            "validate --format json",
            "validate --format sarif",
            "validate --format github",
            "dump",
            "patches",
            "order",
            "explain --def M.A",
            "query --xpath //Label",
            "query --xpath //Label --format csv")) {
      assertThat(run((command + " $M").split(" ", -1))).as(command).isLessThan(2);
      assertThat(out + err).as(command).isNotEmpty().doesNotContain("\u001B", "\u009B");
    }
    run("validate", "$M", "--format", "github");
    assertThat(out.lines()).hasSize(2).allMatch(line -> line.startsWith("::error file="));
  }

  @Test
  void aDefFullOfErrorsIsNotCheckedToItsEnd() {
    write("M/Defs/a.xml", "<ItemDef Id='A'>" + "<Wrong/>".repeat(20_000) + "</ItemDef>");
    run("validate", "$M", "--format", "json");
    assertThat(json("diagnostics/10000/code")).isEqualTo("too-many-errors");
    run("validate", "$M");
    assertThat(out).contains("Not shown: 9").containsPattern("10,?001 errors");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void aLongChainOfStatsIsOneErrorInEitherOrder(int step) {
    String stats =
        IntStream.rangeClosed(1, 300)
            .mapToObj(i -> "<StatDef Id='S" + i + "' Max='%.s" + (i + step) + "'/>")
            .collect(joining());
    write("M/Defs/a.xml", "<Defs><StatDef Id='S0'/><StatDef Id='S301'/>" + stats + "</Defs>");
    assertThat(run("validate", "$M")).isEqualTo(1);
    assertThat(out).contains("a chain of more than 100 stats", ": 1 error");
  }
}
