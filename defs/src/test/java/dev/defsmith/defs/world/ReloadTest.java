package dev.defsmith.defs.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.Content;
import dev.defsmith.core.Defsmith;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.save.Hosts;
import dev.defsmith.defs.save.Save;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReloadTest {
  private static final String XML =
      """
      EXTRA
      <ModifierDef Id="Haste" Duration="10" MaxStacks="5">
        <Parameters><li Name="luck" Default="1d1000"/></Parameters>
        <Held><li Class="StatEffect" Stat="Speed" Add="POWER * stacks"/></Held>
      </ModifierDef>
      <ItemDef Id="Tonic"><Aspects><li Class="PotionAspect">
        <Params Power="POWER"/><Effect Class="HealEffect" Amount="power"/>
      </li></Aspects></ItemDef>
      """;

  @Test
  void liveAspectsTakeOnNewPropsAndKeepTheirState(@TempDir Path folder) throws IOException {
    TestGame.write(folder, XML.replace("POWER", "5").replace("EXTRA", ""));
    try (Content content = Defsmith.loader().mods(folder).load()) {
      TestGame game = new TestGame(content.defs(), 1);
      content.onReload(reload -> game.world.reload(content.defs()));
      Chara hero = game.chara();
      Item tonic = hero.obtain(game.item("Tonic"));
      hero.apply(game.modifier("Haste"), null);
      hero.apply(game.modifier("Haste"), null);
      double luck = Modifiers.on(hero).get(0).argument("luck");
      game.hurt(hero, 50);
      game.world.clock().pass(4);

      TestGame.write(
          folder, XML.replace("POWER", "20").replace("EXTRA", "<StatDef Id='Wits' Default='7'/>"));
      assertThat(content.reload().isApplied()).isTrue();

      assertThat(game.stat(hero, "Core.Speed")).isEqualTo(140);
      assertThat(hero.stat(content.defs().ref(StatDef.class, "Local.Wits"))).isEqualTo(7);
      assertThat(Modifiers.on(hero).get(0).argument("luck")).isEqualTo(luck);
      hero.drink(tonic);
      assertThat(game.health(hero)).isEqualTo(70);
      game.world.clock().pass(6);
      assertThat(game.stat(hero, "Core.Speed")).isEqualTo(100);
    }
  }

  @Test
  void healthThatIsStillAtItsDefsNumberFollowsAnEdit(@TempDir Path folder) throws IOException {
    String orc = "<CharaDef Id='Orc'><Stats><Health>%s</Health></Stats></CharaDef>";
    TestGame.write(folder, orc.formatted(50));
    try (Content content = Defsmith.loader().mods(folder).load()) {
      TestGame game = new TestGame(content.defs(), 1);
      game.world.follow(content);
      Chara unhurt = game.chara("Orc");
      Chara hurt = game.chara("Orc");
      game.hurt(hurt, 5);

      TestGame.write(folder, orc.formatted(800));
      content.reload();

      assertThat(game.health(unhurt)).isEqualTo(800);
      assertThat(game.health(hurt)).isEqualTo(45);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPoolShrinksWithAConstantMaximum(boolean saved, @TempDir Path folder) throws IOException {
    String mana = "<StatDef Id='Mana' Pool='true' Max='%s'/>";

    Chara hero =
        edited(
            folder, saved, mana.formatted(50), mana.formatted(20), (game, it) -> game.hurt(it, 1));

    assertThat(stat(hero, "Local.Mana")).isEqualTo(20);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aNewPoolDecaysFromTheEditOn(boolean saved, @TempDir Path folder) throws IOException {
    String food = "<StatDef Id='Food' Pool='true' Default='50' Decay='1'/>";

    Chara hero = edited(folder, saved, "", food, (game, it) -> game.world.clock().pass(100));
    hero.clock().pass(10);

    assertThat(stat(hero, "Local.Food")).isEqualTo(40);
  }

  @ParameterizedTest
  @CsvSource({
    "false, Stacking='Copies' MaxStacks='2', 2",
    "true, Stacking='Copies' MaxStacks='2', 2",
    "false, Stacking='None', 1",
    "true, Stacking='None', 1"
  })
  void copiesAboveTheCapGoThoseThatEndFirst(
      boolean saved, String edit, int left, @TempDir Path folder) throws IOException {
    String wound = "<ModifierDef Id='Wound' Duration='9' %s/>";

    Chara hero =
        edited(
            folder,
            saved,
            wound.formatted("Stacking='Copies'"),
            wound.formatted(edit),
            (game, it) -> {
              for (int i = 0; i < 3; i++) {
                game.world.clock().pass(1);
                it.apply(game.modifier("Wound"), null);
              }
            });

    assertThat(Modifiers.on(hero)).hasSize(left);
    assertThat(Modifiers.on(hero).get(left - 1).timeLeft()).hasValue(9);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anAspectExcludesWhatItsNewPropsSay(boolean saved, @TempDir Path folder) throws IOException {
    String defs =
        """
        <ModifierDef Id="Mark"/>
        <ModifierDef Id="Ward" %s/>
        """;

    Chara hero =
        edited(
            folder,
            saved,
            defs.formatted(""),
            defs.formatted("ExcludesAspects='Modifier'"),
            (game, it) -> it.apply(game.modifier("Ward"), null));

    assertThat(hero.apply(hero.world().defs().ref(ModifierDef.class, "Local.Mark"), null))
        .isEqualTo(Outcome.NOTHING);
  }

  @Test
  void aTraitThatNobodyWoreTakesOnItsNewIntervalAfterALaterSave(@TempDir Path folder)
      throws IOException {
    String defs =
        """
        <ModifierDef Id="Itch" Interval="%s">
          <Handlers><li Event="Interval"><Effect Class="DamageEffect" Amount="1"/></li></Handlers>
        </ModifierDef>
        <ItemDef Id="Shirt"><Aspects><li Class="EquipmentAspect">
          <Aspects><li Class="Trait" Modifier="Itch"/></Aspects>
        </li></Aspects></ItemDef>
        """;
    World world =
        edited(
                folder,
                false,
                defs.formatted(10),
                defs.formatted(2),
                (game, it) -> it.unequip(it.equip(it.obtain(game.item("Shirt"))).orElseThrow()))
            .world();

    Chara hero =
        (Chara)
            Save.of(world)
                .restore(world.defs(), Hosts.of(Map.of()))
                .world()
                .holder(1)
                .orElseThrow();
    hero.equip(hero.inventory().items().get(0));
    hero.clock().pass(6);

    assertThat(stat(hero, "Core.Health")).isEqualTo(97);
  }

  @Test
  void anEditGivesTheDeadNoHealth(@TempDir Path folder) throws IOException {
    String orc =
        "<CharaDef Id='Orc'><Stats><MaxHealth>90</MaxHealth><Health>%s</Health></Stats></CharaDef>";

    Chara hero =
        edited(folder, false, orc.formatted(0), orc.formatted(50), (game, it) -> game.chara("Orc"));

    Holder corpse = hero.world().holder(hero.id() + 1).orElseThrow();
    assertThat(corpse.isDead()).isTrue();
    assertThat(stat(corpse, "Core.Health")).isZero();
  }

  /** A character that was played under some defs, and reloaded or restored under others. */
  private static Chara edited(
      Path folder, boolean saved, String before, String after, BiConsumer<TestGame, Chara> play)
      throws IOException {
    TestGame.write(folder, before);
    try (Content content = Defsmith.loader().mods(folder).load()) {
      TestGame game = new TestGame(content.defs(), 1);
      game.world.follow(content);
      Chara hero = game.chara();
      play.accept(game, hero);
      Save save = Save.of(game.world);

      TestGame.write(folder, after);
      assertThat(content.reload().isApplied()).isTrue();
      return saved ? (Chara) save.restore(content).world().holder(hero.id()).orElseThrow() : hero;
    }
  }

  private static double stat(Holder holder, String id) {
    return holder.stat(holder.world().defs().ref(StatDef.class, id));
  }
}
