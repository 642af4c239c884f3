package dev.defsmith.defs.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedSaveTest extends InModsFolder {
  private String xml;

  @BeforeEach
  void saveAWorld() {
    World world = newWorld();
    Chara hero = chara(world, "Core.Character");
    world.createMap(new SquareGrid(2, 2)).place(hero, 1);
    hero.obtain(item(world, "Core.PotionOfHealingAndSpeed"));
    apply(hero, "Core.TrollsBlood", null);
    hit(hero, 25);
    xml = xml(world);
  }

  @Test
  void aSaveThatIsCutOffAnywhereIsRefused() {
    for (int length = 0; length < xml.stripTrailing().length(); length++) {
      byte[] start = xml.substring(0, length).getBytes(UTF_8);
      assertThatThrownBy(() -> Save.read("slot", start))
          .isInstanceOf(SaveException.class)
          .hasMessageContaining("[save-damaged]");
    }
  }

  @Test
  void noFlippedBitChangesTheWorldUnnoticed() {
    byte[] sound = xml.getBytes(UTF_8);
    int refused = 0;
    for (int at = xml.indexOf("<World"); at < sound.length; at++) {
      byte[] bytes = sound.clone();
      bytes[at] ^= (byte) (1 << at % 8);
      try {
        assertThat(Save.read("slot", bytes).toBytes()).isEqualTo(sound);
      } catch (SaveException e) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(sound.length / 2);
  }

  @Test
  void aChangedNumberIsDamageUnlessTheChecksumIsDeleted() throws IOException {
    String changed = xml.replace(">75.0<", ">76.0<");

    assertThat(refusal(changed).help()).contains("delete its Checksum");
    assertThat(
            stat(edited(changed).restore(content).world().holder(1).orElseThrow(), "Core.Health"))
        .isEqualTo(76);
  }

  @Test
  void aNewerFormatIsRefusedWhateverItHolds() throws IOException {
    Diagnostic refusal = refusal("<Save Format='2'><Chunks/></Save>");

    assertThat(refusal.code()).isEqualTo(SaveCode.SAVE_TOO_NEW);
    assertThat(refusal.message())
        .isEqualTo("this save has format 2, and this game reads up to format 1");
    assertThat(refusal.help()).isEqualTo("update the game");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <Defs/>                                    | this is no save
          <Save/>                                    | does not give its Format
          <Save Format="1"><Mods/></Save>            | must hold <Mods> and <World>
          <!DOCTYPE Save [<!ENTITY a "b">]><Save>&a;</Save> | damaged
          """)
  void otherFilesAreRefused(String text, String why) throws IOException {
    assertThat(refusal(text).message()).contains(why);
  }

  @Test
  void anEditorsLineEndsMarkIndentAndCommentsChangeNothing() {
    String resaved =
        "\uFEFF"
            + xml.replace("\n", "\r\n")
                .replace("  ", "\t")
                .replace("<Holders>", "<Holders><!-- mine -->");

    assertThat(Save.read("slot", resaved.getBytes(UTF_8)).toBytes()).isEqualTo(xml.getBytes(UTF_8));
  }

  @Test
  void aSlipInAnEditIsReportedAtItsLine() {
    String changed = xml.replace(">75.0<", ">lots<");

    Diagnostic refusal =
        catchThrowableOfType(SaveException.class, () -> edited(changed).restore(content))
            .diagnostic();

    assertThat(refusal.origin().source().line(refusal.origin().line())).contains("lots");
  }

  @Test
  void noEditOfOneValueOrLineEndsInAnotherException() {
    List<String> edits = new ArrayList<>();
    Matcher value =
        Pattern.compile("(?<==\")[^\"]*|(?<=>)[^<\\s]+|(?<=\\s)\\w+=\"[^\"]*\"|<\\w+ [^<]*/>")
            .matcher(xml);
    for (int at = xml.indexOf("<World"); value.find(at); at = value.start() + 1) {
      for (String other : List.of("", "-1", "0", "1", "2", "9223372036854775807", "Core.Map")) {
        edits.add(xml.substring(0, value.start()) + other + xml.substring(value.end()));
      }
    }
    int restored = 0;
    for (String edit : edits) {
      try {
        World world = edited(edit).restore(content).world();
        world.clock().pass(20);
        edited(xml(world)).restore(content);
        restored++;
      } catch (SaveException e) {
        assertThat(e.diagnostic().origin().line()).isPositive();
      } catch (RuntimeException e) {
        throw new AssertionError(edit, e);
      }
    }
    assertThat(restored).isStrictlyBetween(50, edits.size());
  }

  private Diagnostic refusal(String text) throws IOException {
    Path file = Files.writeString(dir.resolve("slot.xml"), text);
    Diagnostic refusal =
        catchThrowableOfType(SaveException.class, () -> Save.read(file)).diagnostic();
    assertThat(refusal.origin().file()).isEqualTo(file.toString());
    assertThat(file).hasContent(text);
    return refusal;
  }
}
