package dev.defsmith.defs.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.potion.FiltrationBottleAspect;
import dev.defsmith.defs.world.World;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A world takes on edited defs in the same way by a hot reload as by way of a save. */
@ParameterizedClass
@ValueSource(strings = {"reload", "save"})
class EditedDefsTest extends InModsFolder {
  @Parameter String way;

  private String defs;
  private World world;
  private Chara hero;

  @Test
  void aHeldLayerTakesItsNewValueAndKeepsItsStacksAndTime() {
    start(
        "<ModifierDef Id='Haste' Duration='5' MaxStacks='3'><Held><li Class='StatEffect' Stat='Speed' Add='10 * stacks'/></Held></ModifierDef>");
    apply(hero, "A.Haste", null);
    apply(hero, "A.Haste", null);
    world.clock().pass(2);

    edit("10 * stacks", "25 * stacks", "Duration='5'", "Duration='60'");

    assertThat(stat(hero, "Core.Speed")).isEqualTo(150);
    world.clock().pass(3);
    assertThat(stat(hero, "Core.Speed")).isEqualTo(100);
  }

  @Test
  void anEditedModifierKeepsItsPlaceAmongLayersAndHandlers() {
    start(
        """
        <ModifierDef Id='First'>
          <Held><li Class='StatEffect' Stat='Speed' Set='1'/></Held>
          <Handlers><li Event='Damaged'><Effect Class='StatEffect' Stat='MaxHealth' Add='10'/></li></Handlers>
        </ModifierDef>
        <ModifierDef Id='Second'>
          <Held><li Class='StatEffect' Stat='Speed' Set='2'/></Held>
          <Handlers><li Event='Damaged'><Effect Class='StatEffect' Stat='MaxHealth' Mul='2'/></li></Handlers>
        </ModifierDef>
        """);
    apply(hero, "A.First", null);
    apply(hero, "A.Second", null);

    edit("Add='10'", "Add='20'");

    hit(hero, 1);
    assertThat(stat(hero, "Core.Speed")).isEqualTo(2);
    assertThat(stat(hero, "Core.MaxHealth")).isEqualTo(240);
  }

  @Test
  void aHandlerKeepsItsCooldownWhenAnotherIsPutBeforeIt() {
    start(
        "<ModifierDef Id='Mend'><Handlers><li Event='Damaged' Cooldown='5'><Effect Class='HealEffect' Amount='1'/></li></Handlers></ModifierDef>");
    apply(hero, "A.Mend", null);
    hit(hero, 10);

    edit(
        "<Handlers>",
        "<Handlers><li Event='Killed' Uses='1'><Effect Class='HealEffect' Amount='99'/></li>",
        "Amount='1'",
        "Amount='4'");

    hit(hero, 10);
    assertThat(stat(hero, "Core.Health")).isEqualTo(81);
    world.clock().pass(5);
    hit(hero, 10);
    assertThat(stat(hero, "Core.Health")).isEqualTo(75);
  }

  @Test
  void anIntervalThatIsShortenedAddedOrRemovedCountsAtOnce() {
    String ticking =
        "<Handlers><li Event='Interval'><Effect Class='DamageEffect' Amount='1'/></li></Handlers>";
    start("<ModifierDef Id='Burn' Interval='10'>" + ticking + "</ModifierDef>");
    apply(hero, "A.Burn", null);

    edit("Interval='10'", "Interval='1'");
    world.clock().pass(3);
    assertThat(stat(hero, "Core.Health")).isEqualTo(97);

    edit(" Interval='1'>" + ticking, ">");
    assertThat(Modifiers.on(hero).get(0).intervalAt()).isEqualTo(Clock.NEVER);

    edit("'Burn'>", "'Burn' Interval='2' Duration='4'>" + ticking);
    world.clock().pass(30);
    assertThat(stat(hero, "Core.Health")).isEqualTo(95);
    assertThat(Modifiers.on(hero)).isEmpty();
  }

  @Test
  void stacksFitALowerCapAndAnotherKindOfTimer() {
    start("<ModifierDef Id='Bleed' Duration='5' Stacking='PerStack' MaxStacks='3'/>");
    for (int i = 0; i < 3; i++) {
      apply(hero, "A.Bleed", null);
      world.clock().pass(1);
    }

    edit("MaxStacks='3'", "MaxStacks='2'");
    assertThat(Modifiers.on(hero).get(0).stackEnds()).containsExactly(7000, 6000);

    edit("PerStack", "Shared");
    world.clock().pass(3.5);
    assertThat(Modifiers.on(hero).get(0).stacks()).isEqualTo(2);
    world.clock().pass(0.5);
    assertThat(Modifiers.on(hero)).isEmpty();
  }

  @Test
  void aStatFollowsItsDefUnlessItWasChangedOrRolled() {
    start(
        "<StatDef Id='Wit'/><StatDef Id='Luck'/><StatDef Id='Charm' Default='1'/>",
        "<Stats><Health>200</Health><Speed>50</Speed><Wit>5</Wit><Luck>1d1000</Luck></Stats>");
    double luck = stat(hero, "A.Luck");
    set(hero, "A.Wit", 6);
    hit(hero, 20);

    edit(">200<", ">150<", ">50<", ">70<", ">5<", ">9<", "Default='1'", "Default='2'");

    assertThat(
            Stream.of("Core.MaxHealth", "Core.Health", "Core.Speed", "A.Wit", "A.Luck", "A.Charm")
                .map(id -> stat(hero, id)))
        .containsExactly(150.0, 150.0, 70.0, 6.0, luck, 2.0);
  }

  @Test
  void newStatsStartAsInANewHolderAlsoForADestroyedSource() {
    start(
        "<ModifierDef Id='Hex' Interval='1'><Handlers><li Event='Interval'><Effect Class='DamageEffect' Amount='1'/></li></Handlers></ModifierDef>",
        "<Stats/>");
    Chara witch = chara(world, "Core.Character");
    apply(hero, "A.Hex", witch);
    witch.destroy();

    edit(
        "<Stats/>",
        "<Stats><Focus>2d1 + 5</Focus></Stats>",
        "Amount='1'",
        "Amount='source.focus'",
        "<ModifierDef",
        "<StatDef Id='Focus' Default='3'/><StatDef Id='Mana' Pool='true' Max='%.focus * 10'/><ModifierDef");

    world.clock().pass(1);
    assertThat(stat(hero, "A.Mana")).isEqualTo(70);
    assertThat(stat(hero, "Core.Health")).isEqualTo(97);
  }

  @Test
  void aTraitThatIsAddedStartsAndOneThatIsRemovedStops() {
    start(
        """
        <ModifierDef Id='Swift'><Held><li Class='StatEffect' Stat='Speed' Add='10'/></Held></ModifierDef>
        <ModifierDef Id='Frail' Interval='1'>
          <Handlers><li Event='Interval'><Effect Class='DamageEffect' Amount='1'/></li></Handlers>
        </ModifierDef>
        """,
        "<Traits><li>Swift</li></Traits>");

    edit("<li>Swift</li>", "<li>Frail</li>");

    world.clock().pass(2);
    assertThat(stat(hero, "Core.Speed")).isEqualTo(100);
    assertThat(stat(hero, "Core.Health")).isEqualTo(98);
  }

  @Test
  void aWornItemsNestedTraitTakesItsNewArgumentAndKeepsItsRoll() {
    start(
        """
        <ModifierDef Id='Swift'>
          <Parameters><li Name='level' Default='1'/><li Name='luck' Default='1d1000'/></Parameters>
          <Held><li Class='StatEffect' Stat='Speed' Add='level * 10000 + luck'/></Held>
        </ModifierDef>
        <ItemDef Id='Boots'><Aspects><li Class='EquipmentAspect'>
          <Aspects><li Class='Trait' Modifier='Swift'><Args><level>2</level></Args></li></Aspects>
        </li></Aspects></ItemDef>
        """);
    hero.equip(hero.obtain(item(world, "A.Boots")));
    double before = stat(hero, "Core.Speed");

    edit("<level>2", "<level>3");

    assertThat(stat(hero, "Core.Speed")).isEqualTo(before + 10000);
    hero.unequip(hero.equipment().get(0));
    assertThat(stat(hero, "Core.Speed")).isEqualTo(100);
  }

  @Test
  void aBottleKeepsItsServingsAndAnEmptiedOneStaysEmpty() {
    start(
        """
        <ItemDef Id='Bottle'><Aspects><li Class='FiltrationBottleAspect' Servings='2'><Aspects>
          <li Class='PotionAspect'><Params/><Effect Class='DamageEffect' Amount='1'/></li>
        </Aspects></li></Aspects></ItemDef>
        """);
    Item half = hero.obtain(item(world, "A.Bottle"));
    Item empty = hero.obtain(item(world, "A.Bottle"));
    Stream.of(half, empty, empty).forEach(hero::drink);

    edit("Amount='1'", "Amount='10'", "Servings='2'", "Servings='4'");

    assertThat(hero.nested(FiltrationBottleAspect.class))
        .extracting(FiltrationBottleAspect::servings)
        .containsExactly(3, 0);
    hero.drink(twin(world, half));
    assertThat(stat(hero, "Core.Health")).isEqualTo(87);
  }

  @Test
  void aPuddleTakesTheNewEffectOfThePotionThatMadeIt() {
    start(
        "<ItemDef Id='Acid'><Aspects><li Class='PotionAspect'><Params/><Effect Class='DamageEffect' Amount='1'/></li></Aspects></ItemDef>");
    world.createMap(new SquareGrid(3, 1)).place(hero, 0);
    hero.throwItem(hero.obtain(item(world, "A.Acid")), 2);

    edit("Amount='1'", "Amount='30'");

    hero.map().place(hero, 2);
    assertThat(stat(hero, "Core.Health")).isEqualTo(70);
  }

  @Test
  void aNewComboAndANewRequirementAreCheckedAtOnce() {
    start("<ModifierDef Id='Proud'/><ModifierDef Id='Hurt'/>");
    apply(hero, "A.Proud", null);
    hit(hero, 60);

    edit(
        "'Proud'/>",
        "'Proud'><Requires>%.health > 50</Requires></ModifierDef>",
        "'Hurt'/>",
        "'Hurt'><AutoApply If='50 > %.health'/></ModifierDef>");

    assertThat(Modifiers.on(hero)).extracting(Object::toString).containsExactly("A.Hurt");
  }

  @Test
  void aRemovedModifierAndStatDoNoHarmAndAreThereWhenTheyReturn() {
    String wise =
        "<StatDef Id='Wit'/><ModifierDef Id='Wise' Interval='1'><Held><li Class='StatEffect' Stat='Wit' Add='1'/></Held></ModifierDef>";
    start(wise);
    set(hero, "A.Wit", 5);
    apply(hero, "A.Wise", null);

    edit(wise, "<StatDef Id='Other'/>");
    world.clock().pass(2);
    hit(hero, 1);
    edit("<StatDef Id='Other'/>", wise.replace("Add='1'", "Add='2'"));

    assertThat(stat(hero, "A.Wit")).isEqualTo(7);
    Modifiers.clear(hero);
    assertThat(stat(hero, "A.Wit")).isEqualTo(5);
  }

  private void start(String xml) {
    start(xml, "");
  }

  private void start(String xml, String ofHero) {
    defs = xml + "<CharaDef Id='Hero'>" + ofHero + "</CharaDef>";
    mod("A", defs);
    world = newWorld();
    world.onFault(
        fault -> {
          throw new AssertionError(fault.toString());
        });
    hero = chara(world, "A.Hero");
  }

  private void edit(String... fromAndTo) {
    for (int i = 0; i < fromAndTo.length; i += 2) {
      assertThat(defs).contains(fromAndTo[i]);
      defs = defs.replace(fromAndTo[i], fromAndTo[i + 1]);
    }
    mod("A", defs);
    if (way.equals("reload")) {
      assertThat(content.reload().isApplied()).isTrue();
    } else {
      world = reopen(world).world();
      hero = twin(world, hero);
    }
  }
}
