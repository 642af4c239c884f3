package dev.defsmith.tools.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LanguageOptionTest extends InFolder {
  @BeforeEach
  void writeMod() {
    write(
        "Tea/Defs/Tea.xml",
        "<ItemDef Id='Tea'><Label>tea</Label><Description>Hot.</Description></ItemDef>");
    write(
        "Tea/Languages/de/DefInjected/ItemDef/Tea.xml",
        "<LanguageData><Tea.Label>Tee</Tea.Label></LanguageData>");
  }

  @Test
  void missingTranslationsAreReportedOnlyForAChosenLanguage() {
    assertThat(run("validate", "$Tea", "--warnings-as-errors")).isZero();
    assertThat(run("validate", "$Tea", "--language", "de", "--mod", "Tea", "--warnings-as-errors"))
        .isEqualTo(1);
    assertThat(out)
        .contains("add <Tea.Tea.Description> to a file in Languages/de/DefInjected/ItemDef/")
        .doesNotContain("Tea.Label");
  }

  @Test
  void coresLabelsCanBeTranslatedToo() {
    run("validate", "$Tea", "--language", "French");
    assertThat(out).contains("Core.Health.Label is not translated into fr", "DefInjected/FeatDef/");
  }

  @Test
  void anUnknownLanguageIsWrongUsage() {
    assertThat(run("validate", "$Tea", "--language", "Frensh")).isEqualTo(2);
    assertThat(err).contains("did you mean French?");
  }

  @Test
  void aLanguagesOwnNameLeadsToItsTag() {
    assertThat(run("validate", "$Tea", "--language", "Deutsch")).isEqualTo(2);
    assertThat(err).contains("did you mean de?");
  }
}
