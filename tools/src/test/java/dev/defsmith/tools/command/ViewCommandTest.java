package dev.defsmith.tools.command;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ViewCommandTest extends InFolder {
  @BeforeEach
  void aModThatPatchesAnother() {
    write("mods/Base/Defs/a.xml", "<ItemDef Id='Elixir'/>");
    write(
        "mods/Addon/About/About.xml",
        "<ModMetaData><loadAfter><li>Base</li></loadAfter></ModMetaData>");
    write(
        "mods/Addon/Patches/p.xml",
        """
        <Patch>
          <Operation Class="PatchOperationAdd">
            <xpath>Defs/ItemDef[@Id="Base.Elixir"]</xpath>
            <value><Categories><li>Core.Potion</li></Categories></value>
          </Operation>
          <Operation Class="PatchOperationRemove"><xpath>Defs/ItemDef[@Id="Base.Elixir"]/Absent</xpath></Operation>
        </Patch>""");
  }

  @Test
  void dumpPrintsWhatResolvedEvenIfThereAreErrors() {
    assertThat(run("dump", "$mods")).isEqualTo(1);
    assertThat(out)
        .containsIgnoringWhitespaces("<ItemDef Id=\"Base.Elixir\"><Categories><li>Core.Potion</li>")
        .endsWith("</Defs>\n");
    assertThat(err).startsWith("mods/Addon/Patches/p.xml:6:").endsWith("1 error\n");
  }

  @Test
  void patchesListsEachOperationWithItsResult() {
    assertThat(run("patches", "$mods")).isEqualTo(1);
    assertThat(out)
        .startsWith("ok       PatchOperationAdd  (Addon)  mods/Addon/Patches/p.xml:2:3\nfailed ");
    run("patches", "$mods", "--format", "json");
    assertThat(json("operations/1"))
        .contains("\"line\":6", "\"class\":\"PatchOperationRemove\"", "\"result\":\"failed\"");
    assertThat(err).isEmpty();
  }

  @Test
  void orderGivesTheReasonForEachPlace() {
    assertThat(run("order", "$mods", "--rimworld", "1.6")).isZero();
    assertThat(out)
        .isEqualTo(
            """
              1. Base
                   by id
              2. Addon
                   Addon asks to load after Base  mods/Addon/About/About.xml:1:25
                   otherwise by id
            """);
    run("order", "$mods", "--rimworld", "1.6", "--format", "json");
    assertThat(json("mods/1/rules/0/cause")).isEqualTo("load-after");
  }
}
