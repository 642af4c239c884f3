package dev.defsmith.core;

import static dev.defsmith.core.ModsFolder.ids;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.code.TestJar;
import dev.defsmith.schemas.Def;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two mods can each have a def of one short id, and write it as a key of the same map. */
class MapKeysTest {
  private static final TestJar TYPES =
      TestJar.compile(
          """
          package base;
          import dev.defsmith.schemas.*;
          public record GiftDef(DefHeader header) implements Def {}
          """,
          """
          package base;
          import dev.defsmith.schemas.*;
          import java.util.*;
          public record HeroDef(DefHeader header, int luck, Map<DefRef<GiftDef>, Integer> gifts)
              implements Def {}
          """);
  private static final String LUCK = "<GiftDef Id='Luck'/>";
  private static final String HEIR =
      "<HeroDef Id='Heir' ParentName='Hero'><Luck>2</Luck><Gifts><Luck>2</Luck></Gifts></HeroDef>";

  private ModsFolder mods;

  @BeforeEach
  void createMods(@TempDir Path root) throws IOException {
    Files.write(
        Files.createDirectories(root.resolve("Base/Jars")).resolve("base.jar"), TYPES.bytes());
    mods =
        new ModsFolder(root)
            .defs(
                "Base",
                LUCK + "<HeroDef Id='Hero'><Luck>1</Luck><Gifts><Luck>1</Luck></Gifts></HeroDef>")
            .needs("Own", "Base");
  }

  @Test
  void aChildKeepsItsParentsEntryForAnotherDefButNotAFieldOfThatName() {
    mods.defs("Own", LUCK + HEIR);

    assertThat(loaded("Own.Heir")).contains("luck=2, gifts={Base.Luck=1, Own.Luck=2}");
  }

  @Test
  void aKeyThatTheChildWritesTwiceIsStillAnError() {
    mods.defs("Own", LUCK + HEIR.replace("<Gifts>", "<Gifts><Luck>9</Luck>"));

    assertThat(mods.loader().prepare().diagnostics())
        .singleElement()
        .asString()
        .contains("duplicate-map-key");
  }

  @Test
  void theDefCanComeFromAPatch() {
    mods.defs("Own", HEIR).patch("Own", "PatchOperationAdd", "Defs", "<value>" + LUCK + "</value>");

    assertThat(loaded("Own.Heir")).contains("{Base.Luck=1, Own.Luck=2}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"PatchOperationAdd", "PatchOperationAddOrReplace"})
  void aPatchChangesOnlyTheEntryThatItMeans(String operation) {
    mods.defs("Own", LUCK)
        .patch("Own", operation, "Defs/HeroDef/Gifts", "<value><Luck>2</Luck></value>");
    mods.needs("Third", "Base")
        .patch("Third", operation, "Defs/HeroDef/Gifts", "<value><Luck>3</Luck></value>");

    assertThat(mods.loader().prepare().conflicts()).isEmpty();
    assertThat(loaded("Base.Hero")).contains("{Base.Luck=3, Own.Luck=2}");
  }

  @Test
  void aReloadFollowsTheDefThatAKeyComesToMean() {
    mods.defs("Own", HEIR);
    try (Content content = mods.loader().load()) {
      assertThat(ids(content.reload().changed())).isEmpty();
      assertThat(content.defs().get(Def.class, "Own.Heir")).asString().contains("{Base.Luck=2}");

      mods.write("Own/Defs/Luck.xml", LUCK);
      content.reload();

      assertThat(content.defs().get(Def.class, "Own.Heir"))
          .asString()
          .contains("{Base.Luck=1, Own.Luck=2}");
    }
  }

  private String loaded(String id) {
    try (Content content = mods.loader().load()) {
      return content.defs().get(Def.class, id).toString();
    }
  }
}
