package dev.defsmith.defs.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.Content;
import dev.defsmith.core.Defsmith;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.modifier.Modifiers;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
}
