package dev.defsmith.defs.entity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.StatDef;
import org.junit.jupiter.api.Test;

/** Stacks, bags and equipment, as a game's own code handles them. */
class InventoryTest {
  private static final Defs DEFS =
      TestGame.load(
          """
          <StatDef Id="Tally"/>
          <StatDef Id="Food" Pool="true" Default="50" Decay="1"/>
          <StatDef Id="Edge" Pool="true" Max="%.maxEdge"/>
          <StatDef Id="MaxEdge" Default="10"/>
          <ModifierDef Id="Sharp"><Requires>%.edge > 20</Requires></ModifierDef>
          <ModifierDef Id="Curse" Interval="1">
            <Held><li Class="StatEffect" Stat="MaxHealth" Sub="50"/></Held>
            <Handlers>
              <li Event="Apply"><Effect Class="StatEffect" Stat="Tally" Add="10"/></li>
              <li Event="Interval"><Effect Class="StatEffect" Stat="Tally" Add="1"/></li>
            </Handlers>
          </ModifierDef>
          <AbilityDef Id="Zap"><Gate Uses="2"/><Effect Class="HealEffect" Amount="1"/></AbilityDef>
          <ItemDef Id="Dart"/>
          <ItemDef Id="Snow"><Handlers>
            <li Event="Obtained"><Effect Class="DestroyEffect" On="item" Count="2"/></li>
          </Handlers></ItemDef>
          <ItemDef Id="Wand"><Abilities><li>Zap</li></Abilities></ItemDef>
          <ItemDef Id="Idol"><Traits><li>Curse</li></Traits></ItemDef>
          <ItemDef Id="Bag"><Aspects><li Class="Inventory"/></Aspects></ItemDef>
          <ItemDef Id="Sack" ParentName="Bag"/>
          <ItemDef Id="Mail"><Aspects><li Class="EquipmentAspect">
            <Held><li Class="StatEffect" Stat="MaxHealth" Add="50"/></Held>
            <Aspects><li Class="Trait" Modifier="Curse"/></Aspects>
          </li></Aspects></ItemDef>
          <ItemDef Id="Plate" ParentName="Mail"/>
          """);

  private final TestGame game = new TestGame(DEFS, 1);
  private final Chara hero = game.chara();

  @Test
  void aSplitKeepsAPoolAboveTheDefsMaximumAndWhatRequiresThat() {
    Item darts = give("Dart", 2);
    darts.stats().set(game.ref(StatDef.class, "MaxEdge"), 30);
    darts.stats().set(game.ref(StatDef.class, "Edge"), 25);
    Modifiers.apply(game.modifier("Sharp"), darts, null);

    Item one = darts.split(1);

    assertThat(game.stat(one, "Edge")).isEqualTo(25);
    assertThat(Modifiers.stacks(one, game.modifier("Sharp"))).isEqualTo(1);
  }

  @Test
  void itemsOfDifferentAgesStackAlthoughCharactersGrowHungry() {
    Item old = give("Dart", 1);
    game.world.clock().pass(10);

    assertThat(give("Dart", 1)).isSameAs(old);
    assertThat(game.stat(hero, "Food")).isEqualTo(40);
  }

  @Test
  void anItemThatHasJoinedAStackCannotBeObtainedAgain() {
    give("Dart", 1);
    Item merged = game.item("Dart");
    hero.obtain(merged);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> hero.obtain(merged))
        .withMessageContaining("Dart is destroyed");
    assertThat(hero.inventory().count(def("Dart"))).isEqualTo(2);
  }

  @Test
  void aStackThatIsDestroyedWhileInUseLeavesNothingBehind() {
    Item wands = give("Wand", 3);
    game.world.onCue(cue -> wands.destroy());

    hero.abilities().get(0).use();

    assertThat(game.world.holders()).containsExactly(hero);
  }

  @Test
  void aListenerCanTakeFromAStackThatIsBeingDestroyed() {
    game.world.onCue(cue -> ((Item) cue.target()).consume(1));

    assertThat(give("Snow", 2).isLive()).isFalse();
  }

  @Test
  void onlyOneBagOfAStackGetsWhatIsPutIn() {
    Item bag = give("Bag", 3);

    Item dart = Inventory.of(bag).add(game.item("Dart"));
    hero.inventory().items().forEach(Item::single);

    assertThat(hero.nested(Item.class))
        .filteredOn(item -> item.def() == def("Dart"))
        .containsExactly(dart);
    assertThat(hero.inventory().count(def("Bag"))).isEqualTo(3);
  }

  @Test
  void aBagThatChangesItsDefKeepsItsContents() {
    Item bag = give("Bag", 1);
    Item dart = Inventory.of(bag).add(game.item("Dart"));

    bag.changeDef(def("Sack"));
    assertThat(dart.carrier()).isSameAs(bag);
    assertThat(bag.direct(Inventory.class)).hasSize(1);

    bag.changeDef(def("Wand"));
    assertThat(dart.carrier()).isSameAs(bag);
  }

  @Test
  void armourThatChangesItsDefStaysOn() {
    Item mail = hero.equip(give("Mail", 1)).orElseThrow();

    mail.changeDef(def("Plate"));

    assertThat(hero.equipment()).containsExactly(mail);
    assertThat(game.health(hero)).isEqualTo(100);
  }

  @Test
  void armourAndItsTraitsLeaveTogetherSoThatNoHealthIsLost() {
    Item mail = hero.equip(give("Mail", 1)).orElseThrow();

    hero.unequip(mail);
    assertThat(game.health(hero)).isEqualTo(100);

    hero.equip(mail);
    game.chara().obtain(mail);
    assertThat(game.health(hero)).isEqualTo(100);
  }

  @Test
  void aTraitThatCameAndWentInOneActionStartsOnItsNextBearer() {
    Item mail = give("Mail", 1);
    inOneAction(() -> hero.unequip(hero.equip(mail).orElseThrow()));

    Chara heir = game.chara();
    heir.equip(heir.obtain(mail));
    game.world.clock().pass(3);

    assertThat(game.stat(hero, "Tally")).isZero();
    assertThat(game.stat(heir, "Tally")).isEqualTo(13);
  }

  @Test
  void traitsStartOnBothPartsOfAStackThatIsMadeAndSplitInOneAction() {
    inOneAction(() -> give("Idol", 2).single());
    game.world.clock().pass(3);

    assertThat(hero.inventory().items())
        .extracting(idol -> game.stat(idol, "Tally"))
        .containsExactly(13.0, 13.0);
  }

  private void inOneAction(Runnable action) {
    new EffectArgs(hero)
        .run(
            args -> {
              action.run();
              return Outcome.APPLIED;
            });
  }

  private Item give(String id, int count) {
    Item item = game.item(id);
    item.setCount(count);
    return hero.obtain(item);
  }

  private ItemDef def(String id) {
    return game.ref(ItemDef.class, id).get();
  }
}
