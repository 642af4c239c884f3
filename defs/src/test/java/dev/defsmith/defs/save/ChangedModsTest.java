package dev.defsmith.defs.save;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.effect.EffectDef;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.entity.ItemDef;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.potion.PotionAspect;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.MapDef;
import dev.defsmith.defs.world.World;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ChangedModsTest extends InModsFolder {
  private static final String VENOM =
      """
      <StatDef Id="Toxicity"/>
      <ItemDef Id="Fang"/>
      <CharaDef Id="Snake"/>
      <MapDef Id="Pit"/>
      <EffectDef Id="Bite"><Effect Class="Core.DamageEffect" Amount="9"/></EffectDef>
      <ModifierDef Id="Poison" Duration="5" Interval="1">
        <Gate Cooldown="4"/>
        <Handlers><li Event="Interval"><Effect Class="Core.DamageEffect" Amount="2"/></li></Handlers>
      </ModifierDef>
      """;

  private World world;
  private Chara hero;

  @BeforeEach
  void startAGame() {
    mod("Venom", VENOM);
    world = newWorld();
    hero = chara(world, "Core.Character");
  }

  @Test
  void aRenamedDefResolvesAndAMissingOneIsReportedAndKept() {
    hero.obtain(item(world, "Venom.Fang")).setCount(3);
    apply(hero, "Venom.Poison", null);
    set(hero, "Venom.Toxicity", 6);
    chara(world, "Venom.Snake");
    chara(world, "Venom.Snake");
    mod(
        "Venom",
        VENOM
            .replace("<CharaDef Id=\"Snake\"/>", "")
            .replace("\"Fang\"/>", "\"Tooth\"><FormerIds><li>Fang</li></FormerIds></ItemDef>")
            .replace(
                "\"Toxicity\"/>", "\"Taint\"><FormerIds><li>Toxicity</li></FormerIds></StatDef>")
            .replace(
                "\"Poison\" Duration=\"5\" Interval=\"1\">",
                "\"Bane\" Duration=\"5\" Interval=\"1\"><FormerIds><li>Venom.Poison</li></FormerIds>"));

    Restored restored = reopen(world);

    Chara back = twin(restored.world(), hero);
    assertThat(back.inventory().count(content.defs().get(ItemDef.class, "Venom.Tooth")))
        .isEqualTo(3);
    assertThat(stat(back, "Venom.Taint")).isEqualTo(6);
    assertThat(Modifiers.on(back)).extracting(Object::toString).containsExactly("Venom.Bane");
    assertThat(back.gateStates()).containsOnlyKeys("Modifier Venom.Bane");
    Diagnostic missing = Iterables.getOnlyElement(restored.diagnostics());
    assertThat(missing.toString())
        .matches("slot:\\d+:\\d+: warning.save-data-kept.: there is no CharaDef Venom.Snake");
    assertThat(missing.notes()).containsExactly("in 2 places");
    assertThat(restored.world().holders()).hasSize(2).doesNotContainNull();
    assertThat(xml(restored.world()))
        .contains("Venom.Snake", "Venom.Tooth")
        .doesNotContain("Venom.Fang");
  }

  @Test
  void theDifferenceInModsIsKnownBeforeLoading() throws IOException {
    about("Venom", "<name>Venom Pack</name><modVersion>1.0.1</modVersion>");
    mod("Gone", "");
    mod("Late", "");
    Save save = Save.read("slot", Save.of(newWorld()).toBytes());
    assertThat(save.compare(content.mods()).isEmpty()).isTrue();
    about(
        "Venom",
        "<name>Venom Pack</name><modVersion>1.0.3</modVersion><loadBefore><li>Late</li></loadBefore>");
    remove("Gone");
    mod("New", "");

    ModChanges changes = save.compare(Defsmith.loader().mods(dir.resolve("mods")).prepare().mods());

    assertThat(save.format()).isEqualTo(1);
    assertThat(save.mods())
        .extracting(SavedMod::id)
        .containsSubsequence("Core", "Gone", "Late", "Venom");
    assertThat(changes.describe())
        .containsExactly(
            "Gone is missing",
            "New is new",
            "Venom Pack 1.0.1 is now Venom Pack 1.0.3",
            "the mods load in another order");
  }

  @Test
  void aModifierWaitsForItsModWithTheTimeThatItHadLeft() throws IOException {
    apply(hero, "Venom.Poison", null);
    set(hero, "Venom.Toxicity", 6);
    world.clock().pass(2.5);
    World without = withoutVenom();
    without.clock().pass(60);
    without = reopen(without).world();
    without.clock().pass(40);
    assertThat(stat(twin(without, hero), "Core.Health")).isEqualTo(96);

    Chara back = twin(withVenom(without), hero);

    assertThat(stat(back, "Venom.Toxicity")).isEqualTo(6);
    back.clock().pass(2.499);
    assertThat(stat(back, "Core.Health")).isEqualTo(92);
    back.clock().pass(0.001);
    assertThat(stat(back, "Core.Health")).isEqualTo(90);
    assertThat(Modifiers.on(back)).isEmpty();
  }

  @Test
  void keptDataSplitsAndMovesWithItsItemAndNeverMergesAway() throws IOException {
    Item stack = hero.obtain(item(world, "Core.PotionOfHealingAndSpeed"));
    stack.setCount(2);
    stack
        .find(PotionAspect.class)
        .orElseThrow()
        .setEffect(world.defs().ref(EffectDef.class, "Venom.Bite"));
    World without = withoutVenom();
    Chara friend = chara(without, "Core.Character");
    friend.obtain(item(without, "Core.PotionOfHealingAndSpeed"));
    Item given = friend.obtain(twin(without, stack).split(1));

    World restored = withVenom(without);

    assertThat(twin(restored, friend).inventory().items()).hasSize(2);
    twin(restored, friend).drink(twin(restored, given));
    twin(restored, hero).drink(twin(restored, stack));
    assertThat(stat(twin(restored, friend), "Core.Health")).isEqualTo(91);
    assertThat(stat(twin(restored, hero), "Core.Health")).isEqualTo(91);
  }

  @Test
  void aCharacterReturnsWithItsItemsBesideWhoeverTookItsCell() throws IOException {
    GameMap map = world.createMap(new SquareGrid(3, 1));
    Chara snake = chara(world, "Venom.Snake");
    snake.obtain(item(world, "Core.PotionOfHealingAndSpeed"));
    apply(hero, "Core.TrollsBlood", snake);
    map.place(snake, 0);
    World without = withoutVenom();
    twin(without, map).place(twin(without, hero), 0);
    mod("Venom", VENOM);

    Restored restored = reopen(without);

    Chara back = twin(restored.world(), snake);
    assertThat(messages(restored))
        .containsExactly("Snake is in the nearest free cell, as its own is taken");
    assertThat(back.cell()).isEqualTo(1);
    assertThat(back.inventory().items()).hasSize(1);
    assertThat(Modifiers.on(twin(restored.world(), hero)).get(0).applier()).isSameAs(back);
  }

  @Test
  void whoeverStoodOnAMissingMapStandsThereAgain() throws IOException {
    GameMap pit =
        world.createMap(world.defs().get(MapDef.class, "Venom.Pit"), new SquareGrid(3, 1));
    pit.place(hero, 2);
    World without = withoutVenom();
    assertThat(twin(without, hero).map()).isNull();

    World restored = withVenom(without);

    assertThat(twin(restored, pit).occupant(2)).isSameAs(twin(restored, hero));
  }

  @Test
  void anAspectThatAPatchAddedReturnsWithThatPatch() throws IOException {
    String ward =
        "<Aspects><li Class='Core.BasicAspect'><Handlers><li Event='Damaged' Uses='2'><Effect Class='Core.HealEffect' Amount='10'/></li></Handlers></li></Aspects>";
    patch("Ward", "Defs/CharaDef[@Id='Core.Character']", ward);
    world = reopenWhole(world);
    hit(twin(world, hero), 10);
    remove("Ward");
    Restored without = reopen(world);
    hit(twin(without.world(), hero), 10);
    patch("Ward", "Defs/CharaDef[@Id='Core.Character']", ward);

    Chara back = twin(reopenWhole(without.world()), hero);

    assertThat(messages(without))
        .containsExactly("Character no longer has the aspect Core.BasicAspect");
    hit(back, 10);
    hit(back, 10);
    assertThat(stat(back, "Core.Health")).isEqualTo(80);
    assertThat(back.direct()).hasSize(1);
  }

  @Test
  void aGameCanThrowKeptDataAway() throws IOException {
    hero.obtain(item(world, "Venom.Fang"));
    set(hero, "Venom.Toxicity", 6);
    chara(world, "Venom.Snake");
    World without = withoutVenom();

    without.system(Attic.class).discardAll();

    assertThat(xml(without)).doesNotContain("Venom");
  }

  private World withoutVenom() throws IOException {
    remove("Venom");
    Restored restored = reopen(world);
    assertThat(messages(restored))
        .anyMatch(message -> message.endsWith("as the mod Venom is not active"));
    return restored.world();
  }

  private World withVenom(World without) {
    mod("Venom", VENOM);
    return reopenWhole(without);
  }
}
