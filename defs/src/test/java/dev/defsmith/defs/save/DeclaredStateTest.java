package dev.defsmith.defs.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brewery.Still;
import com.google.common.collect.Iterables;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.clock.Timer;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Inventory;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.entity.ItemDef;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.World;
import dev.defsmith.schemas.DefRef;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeclaredStateTest extends InModsFolder {
  private static final String STILL =
      "<ItemDef Id='Still'><Aspects><li Class='Still'/></Aspects></ItemDef>";

  private World world;
  private Item item;
  private Still still;

  @BeforeEach
  void makeAStill() throws IOException {
    brewery(STILL);
    mod("Hops", "<ItemDef Id='Ale'/><CharaDef Id='Farmer'/>");
    world = newWorld();
    item = item(world, "Brewery.Still");
    still = stillIn(world);
  }

  @Test
  void everyDeclaredFieldIsRestoredAndNoOther() {
    Chara debtor = chara(world, "Core.Character");
    still.batches = 4;
    still.stage = Still.Stage.BOILING_OVER;
    still.label = null;
    still.limit = OptionalInt.empty();
    still.recipes.add(world.defs().ref(ItemDef.class, "Hops.Ale"));
    still.debts.put(debtor, 2.5);
    still.additive = new Still.Herb(" mint", Optional.of(debtor));
    still.scratch = 9;

    World restored = reopenWhole(world);

    Still back = stillIn(restored);
    assertThat(back.batches).isEqualTo(4);
    assertThat(back.stage).isEqualTo(Still.Stage.BOILING_OVER);
    assertThat(back.label).isNull();
    assertThat(back.limit).isEmpty();
    assertThat(back.recipes)
        .extracting(DefRef::get)
        .containsExactly(content.defs().get(ItemDef.class, "Hops.Ale"));
    assertThat(back.debts.remove(twin(restored, debtor))).isEqualTo(2.5);
    assertThat(back.additive)
        .isEqualTo(new Still.Herb(" mint", Optional.of(twin(restored, debtor))));
    assertThat(back.scratch).isZero();
  }

  @Test
  void aTextOfAnyLengthIsRestored() {
    still.label = "log ".repeat(200_000);

    assertThat(stillIn(reopenWhole(world)).label).isEqualTo(still.label);
  }

  @Test
  void aDeclaredTimerGoesOn() {
    world.clock("night").advance(500);
    world.clock("night").schedule(still.whistle, 2000, Timer.Phase.EARLY);

    World restored = reopenWhole(world);

    restored.clock("night").advance(1499);
    assertThat(stillIn(restored).batches).isZero();
    restored.clock("night").advance(1);
    assertThat(stillIn(restored).batches).isEqualTo(1);
  }

  @Test
  void aModsAspectAndSystemReturnWithIt() throws IOException {
    Chara master = chara(world, "Core.Character");
    master.obtain(item);
    still.batches = 4;
    world.system(Still.Guild.class).dues = 12;
    world.system(Still.Guild.class).master = master;
    remove("Brewery");
    Restored without = reopen(world);
    brewery(STILL);

    World restored = reopenWhole(without.world());

    assertThat(messages(without))
        .containsExactly(
            "there is no ItemDef Brewery.Still, as the mod Brewery is not active",
            "there is no WorldSystem Brewery.Guild, as the mod Brewery is not active");
    assertThat(stillIn(restored).batches).isEqualTo(4);
    assertThat(restored.system(Still.Guild.class).dues).isEqualTo(12);
    assertThat(restored.system(Still.Guild.class).master).isSameAs(twin(restored, master));
  }

  @Test
  void aListLosesOnlyItsMissingItemsAndGetsThemBack() throws IOException {
    still.recipes.add(world.defs().ref(ItemDef.class, "Hops.Ale"));
    still.recipes.add(world.defs().ref(ItemDef.class, "Brewery.Still"));
    still.debts.put(chara(world, "Hops.Farmer"), 7.0);
    remove("Hops");
    World without = reopen(world).world();
    assertThat(stillIn(without).recipes).extracting(DefRef::id).containsExactly("Brewery.Still");
    assertThat(stillIn(without).debts).isEmpty();
    mod(
        "Hops",
        "<ItemDef Id='Beer'><FormerIds><li>Ale</li></FormerIds></ItemDef><CharaDef Id='Farmer'/>");

    Still back = stillIn(reopenWhole(without));

    assertThat(back.recipes).extracting(DefRef::id).containsExactly("Brewery.Still", "Hops.Beer");
    assertThat(back.debts.values()).containsExactly(7.0);
  }

  @Test
  void aFieldThatTheClassHasLostOrCannotReadIsKeptUntilItIsSet() {
    Restored restored =
        edited(xml(world).replace("Batches=\"0\"", "Batches=\"many\" Proof=\"40\""))
            .restore(content);

    assertThat(messages(restored)).hasSize(2).contains("Still has no saved field Proof");
    assertThat(xml(restored.world())).contains("Batches=\"many\"", "<Proof>40</Proof>");
    stillIn(restored.world()).batches = 2;
    assertThat(xml(restored.world()))
        .contains("Batches=\"2\"", "<Proof>40</Proof>")
        .doesNotContain("many");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Brewery.Bomb", "brewery.Still$Bomb", "java.lang.ProcessBuilder", "Core.World"})
  void aSaveCanNameOnlyClassesThatFitTheirPlace(String name) {
    Chara hero = chara(world, "Core.Character");
    hero.inventory();
    still.additive = new Still.Herb("mint", Optional.empty());
    Item potion = item(world, "Core.PotionOfHealingAndSpeed");
    chara(world, "Hops.Farmer");
    String xml = xml(world);
    for (String sound :
        List.of("Brewery.Herb", "Core.Inventory", "Core.PotionAspect", "Brewery.Guild")) {
      assertThat(xml).contains(sound);
      xml = xml.replace(sound, sound.endsWith("Guild") ? name.replace('$', '_') : name);
    }

    Restored restored =
        edited(xml.replace("Type=\"Core.CharaDef\" Def=\"Hops", "Type=\"" + name + "\" Def=\"Hops"))
            .restore(content);

    assertThat(restored.diagnostics())
        .hasSize(5)
        .allMatch(note -> note.code() == SaveCode.SAVE_DATA_KEPT);
    assertThat(stillIn(restored.world()).additive).isNull();
    assertThat(twin(restored.world(), hero).find(Inventory.class)).isEmpty();
    assertThat(restored.world().holders())
        .extracting(Holder::id)
        .containsExactly(item.id(), hero.id(), potion.id());
  }

  @Test
  void aFieldThatCanNeverBeSavedIsAnErrorAtLoad() throws IOException {
    brewery("", "Leaky*");

    Diagnostic error =
        Iterables.getOnlyElement(
            Defsmith.loader().mods(dir.resolve("mods")).prepare().diagnostics());

    assertThat(error.code()).isEqualTo(SaveCode.BAD_SAVED_FIELD);
    assertThat(error.origin().file()).contains("code.jar");
    assertThat(error.message())
        .isEqualTo(
            "the @Saved field brewery.Leaky.drops has the type int[]; declare it as a List, Set or Map");
  }

  @Test
  void aValueThatCannotBeWrittenIsRefusedByName() {
    still.debts.put(chara(world, "Core.Character"), Double.NaN);

    assertThatThrownBy(() -> Save.of(world))
        .hasMessage(
            "the @Saved field brewery.Still.debts cannot be written: NaN cannot be written");
  }

  private Still stillIn(World any) {
    return twin(any, item).find(Still.class).orElseThrow();
  }
}
