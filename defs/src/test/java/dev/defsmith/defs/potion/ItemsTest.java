package dev.defsmith.defs.potion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.ability.Refusal;
import dev.defsmith.defs.effect.DamageEffect;
import dev.defsmith.defs.effect.EffectDef;
import dev.defsmith.defs.effect.MagicEffect;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.entity.ItemDef;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.CurseState;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ItemsTest {
  private static final Defs DEFS =
      TestGame.load(
          """
          <ItemDef Id="PotionOfHealingAndSpeed">
              <Categories>
                  <li>Core.Potion</li>
              </Categories>
              <Aspects>
                  <li Class="Core.PotionAspect">
          \t\t\t<Params Power="100" Range="2"/>
                      <Effect class="Core.CompositeEffect">
          \t\t\t\t<li class="Core.MagicEffect">
                          \t<Id>Core.HealCritical</Id>
          \t\t\t\t\t<PowerMultiplier>1.5</PowerMultiplier>
          \t\t\t\t</li>
          \t\t\t\t<li class="Core.MagicEffect">
          \t\t\t\t\t<Id>Core.TrollsBlood</Id>
          \t\t\t\t\t<PowerMultiplier>0.8</PowerMultiplier>
          \t\t\t\t</li>
                      </Effect>
                  </li>
              </Aspects>
          </ItemDef>
          <ItemDef Id="Acid"><Aspects><li Class="PotionAspect" DestroyCount="2">
            <Params Power="10" CurseState="Cursed"/><Effect Class="DamageEffect" Amount="power - blessing"/>
          </li></Aspects></ItemDef>
          <ItemDef Id="Bottle"><Aspects><li Class="FiltrationBottleAspect" Servings="2"/></Aspects></ItemDef>
          <ItemDef Id="Ring"><Aspects><li Class="EquipmentAspect">
            <Held><li Class="StatEffect" Stat="Speed" Add="5"/></Held>
            <Handlers><li Event="TakeDamage"><Effect Class="EventEffect" Sub="1"/></li></Handlers>
            <Aspects><li Class="Skill" Ability="Blink"><Args><size>3</size></Args></li></Aspects>
          </li></Aspects></ItemDef>
          <AbilityDef Id="Blink"><Parameters><li Name="size" Default="1"/></Parameters>
            <Effect Class="SpawnEffect" Item="Acid" Count="2" At="owner"/>
          </AbilityDef>
          <ModifierDef Id="Gagged"><Handlers><li Event="Drink"><Effect Class="StopEffect" Cancel="true"/></li></Handlers></ModifierDef>
          """);

  private final TestGame game = new TestGame(DEFS, 1);
  private final GameMap map = game.world.createMap(new SquareGrid(5, 1));
  private final Chara hero = game.chara();
  private final List<Cue> cues = new ArrayList<>();

  @BeforeEach
  void place() {
    map.place(hero, 0);
    game.world.onCue(cues::add);
  }

  @Test
  void thePotionLoadsAsWrittenAndActsWithBothPowers() {
    Item potion = give("PotionOfHealingAndSpeed", 1);
    EffectArgs args =
        potion.find(PotionAspect.class).orElseThrow().getEffectArgs(hero, TriggeredBy.DRINKING);
    assertThat(
            List.of(args.power(), args.range(), args.curseState(), args.triggeredBy(), args.item()))
        .containsExactly(100.0, 2.0, CurseState.NORMAL, "drinking", potion);

    hero.drink(potion);

    assertThat(cues.stream().filter(cue -> cue.name().equals(Cue.MAGIC)).map(Cue::amount))
        .containsExactly(150.0, 80.0);
    assertThat(potion.isLive()).isFalse();
  }

  @Test
  void stacksSplitAndJoinUnlessAnOverrideTellsThemApart() {
    Item stack = give("Acid", 5);
    assertThat(hero.obtain(stack.split(2))).isSameAs(stack);

    Item odd = stack.split(2);
    odd.find(PotionAspect.class)
        .orElseThrow()
        .setEffect(game.ref(EffectDef.class, "Core.HealCritical"));
    hero.obtain(odd);

    assertThat(hero.inventory().items()).extracting(Item::count).containsExactly(3, 2);
    assertThat(odd.split(1).find(PotionAspect.class).orElseThrow().effect())
        .isInstanceOf(MagicEffect.class);
    assertThat(stack.find(PotionAspect.class).orElseThrow().effect())
        .isInstanceOf(DamageEffect.class);
  }

  @Test
  void aPuddleKeepsTheEffectTheParamsAndTheThrower() {
    Item acid = give("Acid", 3);
    Chara rat = game.chara();

    hero.throwItem(acid, 3);
    assertThat(rat.drink(map.topThing(3)).wasUsed()).isFalse();
    map.place(rat, 3);

    assertThat(cues).contains(new Cue(Cue.DAMAGE, hero, rat, 3, 11, ""));
    assertThat(hero.throwItem(acid, 2).refusal().map(Refusal::message))
        .contains("it takes 2 of Acid, and there are only 1");
  }

  @Test
  void anItemThatDoesNotBreakLands() {
    Item ring = give("Ring", 2);

    hero.throwItem(ring, 4);

    assertThat(ring.count()).isEqualTo(1);
    assertThat(hero.obtain((Item) map.topThing(4)).count()).isEqualTo(2);
    assertThat(map.things(4)).isEmpty();
  }

  @Test
  void aCancelledDrinkUsesNothingUp() {
    Item acid = give("Acid", 1);
    hero.apply(game.modifier("Gagged"), null);

    assertThat(hero.drink(acid).outcome()).isEqualTo(Outcome.CANCELLED);
    assertThat(List.of(acid.count(), game.health(hero))).containsExactly(1, 100.0);
  }

  @Test
  void aBottleCanBeFilledAndEachOfAStackEmptiesAlone() {
    Item bottles = give("Bottle", 2);
    assertThat(hero.drink(bottles).wasUsed()).isFalse();
    bottles
        .find(FiltrationBottleAspect.class)
        .orElseThrow()
        .fill(game.item("Acid").find(PotionAspect.class).orElseThrow());

    hero.drink(bottles);

    assertThat(game.health(hero)).isEqualTo(89);
    assertThat(hero.nested(FiltrationBottleAspect.class))
        .extracting(FiltrationBottleAspect::servings)
        .containsExactly(2, 1);
  }

  @Test
  void whatIsWornReachesItsWearerAndLeavesWithTheItem() {
    Item ring = hero.equip(give("Ring", 2)).orElseThrow();
    game.hurt(hero, 10);
    assertThat(List.of(game.stat(hero, "Core.Speed"), game.health(hero)))
        .containsExactly(105.0, 91.0);
    assertThat(hero.equipment()).containsExactly(ring);
    assertThat(hero.abilities())
        .singleElement()
        .extracting(blink -> blink.argument("size"))
        .isEqualTo(3.0);
    hero.abilities().get(0).use();
    assertThat(hero.inventory().count(game.ref(ItemDef.class, "Acid").get())).isEqualTo(2);

    Chara thief = game.chara();
    thief.obtain(ring);

    game.hurt(hero, 10);
    assertThat(
            List.of(
                game.stat(hero, "Core.Speed"), game.health(hero), game.stat(thief, "Core.Speed")))
        .containsExactly(100.0, 81.0, 100.0);
    assertThat(hero.abilities()).isEmpty();
  }

  @Test
  void anItemThatChangesItsDefKeepsWhatWasAttachedSince() {
    Item ring = hero.equip(give("Ring", 1)).orElseThrow();
    Modifiers.apply(game.modifier("Gagged"), ring, null);

    ring.changeDef(game.ref(ItemDef.class, "Acid").get());

    assertThat(ring.direct())
        .extracting(aspect -> aspect.getClass().getSimpleName())
        .containsExactly("Modifier", "PotionAspect");
    assertThat(game.stat(hero, "Core.Speed")).isEqualTo(100);
    assertThat(hero.drink(ring).outcome())
        .as("the item's own handler")
        .isEqualTo(Outcome.CANCELLED);
  }

  private Item give(String id, int count) {
    Item item = game.item(id);
    item.setCount(count);
    return hero.obtain(item);
  }
}
