package dev.defsmith.tools.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ValidateCommandTest extends InFolder {
  @BeforeEach
  void oneModWithAWarningAndOneWithAnError() {
    write("mods/Doubtful/About/About.xml", "<ModMetaData>\n\t<loadAftre/>\n</ModMetaData>");
    write(
        "mods/Wrong, 100%/About/About.xml", "<ModMetaData><loadAfter>B</loadAfter></ModMetaData>");
  }

  @Test
  void textShowsThePlaceTheLineAndTheFix() {
    assertThat(run("validate", "$mods/Doubtful")).isZero();
    assertThat(out)
        .startsWith(
            """
            mods/Doubtful/About/About.xml:2:2: warning[manifest-field]: <ModMetaData> has no field <loadAftre>, so it is ignored
                2 |     <loadAftre/>
                  |     ^^^^^^^^^^^^
              help: did you mean <loadAfter>?
            """)
        .endsWith(": 1 warning\n");
    assertThat(err).isEmpty();
  }

  @Test
  void jsonHasEveryDiagnosticWithItsPlace() {
    assertThat(run("validate", "$mods", "--format", "json", "--max-diagnostics", "1")).isEqualTo(1);
    assertThat(json("diagnostics/0/severity")).isEqualTo("warning");
    assertThat(json("diagnostics/1/code")).isEqualTo("invalid-manifest");
    assertThat(json("diagnostics/1/mod")).isEqualTo("Wrong, 100%");
    assertThat(json("diagnostics/1/column")).isEqualTo("14");
    assertThat(json("diagnostics/1/related")).isEqualTo("[]");
  }

  @Test
  void cappedTextShowsErrorsBeforeWarningsAndCountsTheRest() {
    run("validate", "$mods", "--max-diagnostics", "1");
    assertThat(out).contains("error[", "Not shown: 1 warning.").doesNotContain("warning[");
  }

  @Test
  void oneModCanBeJudgedAloneAndStrictly() {
    assertThat(run("validate", "$mods", "--mod", "doubtful")).isZero();
    assertThat(out).doesNotContain("Wrong");
    assertThat(run("validate", "$mods", "--mod", "doubtful", "--warnings-as-errors")).isEqualTo(1);
    assertThat(out).contains("error[manifest-field]");
  }

  @Test
  void sarifGivesFilesAsUris() {
    assertThat(run("validate", "$mods", "--format", "sarif")).isEqualTo(1);
    String place = "runs/0/results/1/locations/0/physicalLocation/";
    assertThat(json(place + "artifactLocation/uri"))
        .endsWith("mods/Wrong,%20100%25/About/About.xml");
    assertThat(json(place + "region")).isEqualTo("{\"startLine\":1,\"startColumn\":14}");
    assertThat(json("runs/0/tool/driver/rules/0/id")).isEqualTo(json("runs/0/results/1/ruleId"));
  }

  @Test
  void aModsTextCannotForgeAnAnnotation() {
    write(
        "mods/Wrong, 100%/About/About.xml",
        "<ModMetaData><loadAfter>B\n::error::forged</loadAfter></ModMetaData>");
    run("validate", "$mods/Wrong, 100%", "--format", "github");
    assertThat(out)
        .hasLineCount(1)
        .startsWith(
            "::error file=mods/Wrong%2C 100%25/About/About.xml,line=1,col=14,title=invalid-manifest::")
        .contains("B%0A::error::forged");
  }

  @Test
  void controlCharactersNeverReachTheTerminal() {
    write(
        "evil/About/About.xml",
        "<ModMetaData><loadAfter>\u009b2J\u202eB</loadAfter></ModMetaData>");
    write("evil/Defs/a.xml", "<Defs>\033[2J</Defs>");
    for (String format : new String[] {"text", "json", "sarif", "github"}) {
      run("validate", "$evil", "--format", format);
      assertThat(out).contains("\\u009b2J\\u202eB").doesNotContain("\033", "\u009b", "\u202e");
    }
  }

  @Test
  void timingsGoToStandardErrorAndIntoJson() {
    run("validate", "$mods", "--timings", "--format", "json");
    assertThat(err).contains("Time per stage", "ms  discover");
    assertThat(Double.parseDouble(json("timings/stages/discover"))).isNotNegative();
  }
}
