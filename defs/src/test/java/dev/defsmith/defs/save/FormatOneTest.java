package dev.defsmith.defs.save;

import static org.assertj.core.api.Assertions.assertThat;

import brewery.Still;
import com.google.common.collect.Iterables;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.EquipmentAspect;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.modifier.Modifier;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.potion.FiltrationBottleAspect;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.SeededRandom;
import dev.defsmith.defs.world.World;
import dev.defsmith.schemas.DefRef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Every release must open the save in {@code src/test/saves/format-1}, which has every kind of
 * state of that format. Never write it again, and add a new folder for a new format.
 */
class FormatOneTest extends InModsFolder {
  private static final Path FIXTURE = Path.of("src/test/saves/format-1");

  private Save save;

  @BeforeEach
  void installItsMods() throws IOException {
    brewery("<ItemDef Id='Still'><Aspects><li Class='Still'/></Aspects></ItemDef>");
    mod("Keep", "");
    Files.copy(FIXTURE.resolve("Keep.xml"), dir.resolve("mods/Keep/Defs/Keep.xml"));
    save = Save.read(FIXTURE.resolve("world.xml"));
  }

  @Test
  void itListsItsModsAndWhatItKeeps() {
    assertThat(save.format()).isEqualTo(1);
    assertThat(save.mods()).contains(new SavedMod("Keep", "The Keep", "1.0"));
    assertThat(messages(restore()))
        .containsExactly(
            "there is no StatDef Gone.Doom, as the mod Gone is not active",
            "there is no ModifierDef Gone.Curse, as the mod Gone is not active",
            "there is no CharaDef Gone.Ghost, as the mod Gone is not active");
  }

  @Test
  void itsCharactersAndMapAreAsTheyWere() {
    World world = restore().world();
    Chara knight = knight(world);
    SquareGrid grid = (SquareGrid) knight.map().board();

    assertThat(knight.name()).isEqualTo(" Sir Ödo\\");
    assertThat(knight.team()).isEqualTo("Keep");
    assertThat(knight.host(String.class)).contains("the player");
    assertThat(
            Stream.of("Core.Health", "Core.MaxHealth", "Core.Speed", "Keep.Fever")
                .map(id -> stat(knight, id)))
        .containsExactly(180.0, 200.0, 80.0, 5.0);
    assertThat(knight.gateState("Ability Keep.Shout").rechargedAt()).isEqualTo(11_000);
    assertThat(world.holder(5).orElseThrow().isDead()).isTrue();
    assertThat(List.of(grid.terrain(3), grid.terrain(11)))
        .containsExactly(SquareGrid.Terrain.WALL, SquareGrid.Terrain.PIT);
    assertThat(IntStream.range(0, 12).filter(cell -> grid.isRevealed(knight, cell)))
        .containsExactly(1);
    assertThat(knight.map().things(2)).extracting(Holder::id).containsExactly(12L, 13L);
    assertThat(((SeededRandom) world.random()).state()).isEqualTo(-7046029254386353089L);
  }

  @Test
  void itsItemsAreAsTheyWere() {
    World world = restore().world();
    Chara knight = knight(world);
    Still still = world.holder(13).orElseThrow().find(Still.class).orElseThrow();

    assertThat(knight.equipment()).extracting(Holder::id).containsExactly(7L, 15L);
    assertThat(
            knight
                .equipment()
                .get(0)
                .find(EquipmentAspect.class)
                .orElseThrow()
                .handlerState(0)
                .used())
        .isEqualTo(1);
    assertThat(knight.nested(FiltrationBottleAspect.class))
        .extracting(FiltrationBottleAspect::servings)
        .containsExactly(2, 0);
    assertThat(((Item) world.holder(10).orElseThrow()).count()).isEqualTo(2);
    assertThat(still.label).isNull();
    assertThat(still.stage).isEqualTo(Still.Stage.BOILING_OVER);
    assertThat(still.recipes).extracting(DefRef::id).containsExactly("Keep.Flask");
    assertThat(still.debts).isEqualTo(Map.of(knight, 2.5));
    assertThat(still.additive)
        .isEqualTo(new Still.Herb("mint", world.holder(4).map(Chara.class::cast)));
    assertThat(world.system(Still.Guild.class).dues).isEqualTo(12);

    knight.map().place(knight, 2);
    assertThat(stat(knight, "Core.Speed")).isEqualTo(130);
  }

  @Test
  void itsTimersRunOn() {
    World world = restore().world();
    Chara knight = knight(world);
    Holder squire = world.holder(4).orElseThrow();
    Modifier bleed = Iterables.getLast(Modifiers.on(knight));
    assertThat(bleed.argument("depth")).isEqualTo(742);
    assertThat(stat(bleed.applier(), "Core.Speed")).isEqualTo(77);

    world.clock().pass(3.4995);
    world.clock("turns").pass(8);

    assertThat(world.clock().now()).isEqualTo(5000);
    assertThat(stat(knight, "Core.Health")).isEqualTo(173);
    assertThat(stat(knight, "Keep.Fever")).isEqualTo(3);
    assertThat(knight.direct(Modifier.class))
        .extracting(Object::toString)
        .containsExactly("Keep.Proud");
    assertThat(world.holder(13).orElseThrow().find(Still.class).orElseThrow().batches).isEqualTo(5);
    assertThat(stat(squire, "Core.Speed")).isEqualTo(180);
    world.clock("turns").pass(1);
    assertThat(stat(squire, "Core.Speed")).isEqualTo(100);
  }

  @Test
  void whatItKeepsReturnsWithItsMod() {
    mod("Gone", "<StatDef Id='Doom'/><CharaDef Id='Ghost'/><ModifierDef Id='Curse' Duration='9'/>");

    Restored restored = restore();

    Chara knight = knight(restored.world());
    assertThat(restored.diagnostics()).isEmpty();
    assertThat(stat(knight, "Gone.Doom")).isEqualTo(3);
    assertThat(knight.map().occupant(9).name()).isEqualTo("Ghost");
    assertThat(Modifiers.on(knight)).extracting(Modifier::endsAt).contains(9000L);
  }

  private Restored restore() {
    return save.restore(load(), Hosts.of(Map.of("player one", "the player")));
  }

  private static Chara knight(World world) {
    return (Chara) world.holder(2).orElseThrow();
  }
}
