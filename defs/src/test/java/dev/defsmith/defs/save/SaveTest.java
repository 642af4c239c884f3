package dev.defsmith.defs.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.CharaDef;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.grid.SquareBoard;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.potion.EffectParams;
import dev.defsmith.defs.potion.PotionAspect;
import dev.defsmith.defs.world.CurseState;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.World;
import dev.defsmith.schemas.AspectClass;
import jakarta.xml.bind.JAXB;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlRootElement;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SaveTest extends InModsFolder {
  private static final String HERO = "Core.Character";
  private static final String POTION = "Core.PotionOfHealingAndSpeed";

  @XmlRootElement
  static final class GameFile {
    @XmlElement int chapter;
    @XmlElement Save world;
  }

  private record Entity(String name) {}

  private static final class Stray extends Aspect<AspectProps> {
    Stray(AspectProps props) {
      super(props);
    }
  }

  /** A game's own board, which hears where everybody is. */
  private static final class Room implements SquareBoard {
    final Map<String, Integer> cells = new HashMap<>();

    @Override
    public int width() {
      return 3;
    }

    @Override
    public int height() {
      return 3;
    }

    @Override
    public boolean blocksSight(int x, int y) {
      return false;
    }

    @Override
    public boolean isPassable(Holder who, int cell) {
      return true;
    }

    @Override
    public void moved(Holder who, int from, int to) {
      cells.put(who.host(Entity.class).map(Entity::name).orElse("?"), to);
    }
  }

  @Test
  void anOverrideStaysWithItsOwnItem() {
    World world = newWorld();
    Chara hero = chara(world, HERO);
    Item stack = hero.obtain(item(world, POTION));
    stack.setCount(3);
    Item blessed = stack.single();
    EffectParams params = new EffectParams(0.1 + 0.2, 7, CurseState.BLESSED);
    blessed.find(PotionAspect.class).orElseThrow().setParams(params);

    List<Item> items = twin(reopenWhole(world), hero).inventory().items();

    assertThat(items).extracting(Item::count).containsExactly(2, 1);
    assertThat(items)
        .extracting(item -> item.find(PotionAspect.class).orElseThrow().params())
        .containsExactly(new EffectParams(100, 2, CurseState.NORMAL), params);
  }

  @Test
  void aPuddleKeepsThePotionAndTheThrowerThoughBothAreDestroyed() {
    World world = newWorld();
    GameMap map = world.createMap(new SquareGrid(4, 1));
    Chara thrower = chara(world, HERO);
    thrower.setName("Ida");
    map.place(thrower, 0);
    thrower.throwItem(thrower.obtain(item(world, POTION)), 2);
    thrower.destroy();

    World restored = reopenWhole(world);
    Chara walker = chara(restored, HERO);
    twin(restored, map).place(walker, 2);

    assertThat(stat(walker, "Core.Speed")).isEqualTo(180);
    Holder source = Modifiers.on(walker).get(0).applier();
    assertThat(source.name()).isEqualTo("Ida");
    assertThat(source.isLive()).isFalse();
    assertThat(restored.holder(thrower.id())).isEmpty();
  }

  @Test
  void aGridKeepsItsTerrainFogAndPiles() {
    World world = newWorld();
    SquareGrid grid = new SquareGrid(3, 2, true);
    grid.setTerrain(1, SquareGrid.Terrain.WALL);
    grid.setTerrain(5, SquareGrid.Terrain.PIT);
    grid.reveal("", 4);
    grid.reveal("the reds", 0);
    GameMap map = world.createMap(grid);
    Item top = item(world, POTION);
    map.place(item(world, POTION), 3);
    map.place(top, 3);

    GameMap restored = twin(reopenWhole(world), map);

    assertThat(restored.board()).usingRecursiveComparison().isEqualTo(grid);
    assertThat(restored.topThing(3).id()).isEqualTo(top.id());
  }

  @Test
  void aNameSurvivesWhateverItHolds() {
    World world = newWorld();
    List<String> names =
        List.of(
            " Bob ",
            "\u00A0Bob\u202F",
            "\uFEFFBob\u200B",
            "a\0b\r\n\t",
            "<&\"'>]]>",
            "\\u0041\\",
            "\uD83D",
            "\uDE00\uD83D\uDE00",
            "\u2003ß\uFFFF\u0085\u2028");
    for (String name : names) {
      Chara chara = chara(world, HERO);
      chara.setName(name);
      chara.setClock(world.clock(name));
    }

    World restored = reopenWhole(world);

    assertThat(restored.holders()).extracting(Holder::name).isEqualTo(names);
    assertThat(restored.holders()).extracting(holder -> holder.clock().name()).isEqualTo(names);
  }

  @Test
  void aSaveIsNotChangedByWhatTheWorldDoesLater() {
    World world = newWorld();
    Chara hero = chara(world, HERO);
    hit(hero, 10);
    Save save = Save.of(world);
    hit(hero, 10);

    assertThat(stat(twin(save.restore(content).world(), hero), "Core.Health")).isEqualTo(90);
    assertThat(stat(twin(save.restore(content).world(), hero), "Core.Health")).isEqualTo(90);
  }

  @Test
  void aGameFindsItsOwnEntitiesAndBoardByTheirIds() {
    World world = newWorld();
    Room room = new Room();
    Entity entity = new Entity("old knight");
    Chara knight = world.attach(entity, world.defs().get(CharaDef.class, HERO));
    world.createMap(room).place(knight, 4);
    Save save = Save.of(world, Hosts.of(Map.of("room 1", room, "knight", entity)));
    Room next = new Room();

    Restored restored =
        save.restore(content, Hosts.of(Map.of("room 1", next, "knight", new Entity("new knight"))));

    assertThat(restored.diagnostics()).isEmpty();
    assertThat(twin(restored.world(), knight).map().board()).isSameAs(next);
    assertThat(next.cells).isEqualTo(Map.of("new knight", 4));
  }

  @Test
  void theIdOfAnEntityThatTheGameLacksIsKept() {
    World world = newWorld();
    Entity entity = new Entity("knight");
    world.attach(entity, world.defs().get(CharaDef.class, HERO));

    Restored restored = Save.of(world, Hosts.of(Map.of("knight", entity))).restore(content);

    assertThat(messages(restored)).containsExactly("the game has no object knight");
    assertThat(xml(restored.world())).contains("Host=\"knight\"");
  }

  @Test
  void aBoardOfTheGamesOwnNeedsAnIdBothWays() {
    World world = newWorld();
    Room room = new Room();
    world.createMap(room);

    assertThatIllegalStateException()
        .isThrownBy(() -> Save.of(world))
        .withMessageContaining("needs an id");
    assertThatThrownBy(() -> Save.of(world, Hosts.of(Map.of("cellar", room))).restore(content))
        .isInstanceOf(SaveException.class)
        .hasMessageContaining("[save-board-missing]: the game has no board cellar");
  }

  @Test
  void aGameEmbedsASaveInItsOwnJaxbFile() {
    World world = newWorld();
    Chara hero = chara(world, HERO);
    hit(hero, 25);
    GameFile file = new GameFile();
    file.chapter = 3;
    file.world = Save.of(world);
    StringWriter text = new StringWriter();
    JAXB.marshal(file, text);

    GameFile read = JAXB.unmarshal(new StringReader(text.toString()), GameFile.class);

    assertThat(read.chapter).isEqualTo(3);
    assertThat(stat(twin(read.world.restore(content).world(), hero), "Core.Health")).isEqualTo(75);
  }

  @Test
  void aGeneratorOfTheGamesOwnIsNotReplacedInSilence() {
    World world = newWorld();
    world.setRandom(new Random(1));

    assertThat(messages(reopen(world)))
        .singleElement()
        .asString()
        .startsWith("random numbers start afresh");
  }

  @Test
  void propsOfAClassThatNoModHasAreRefusedWhenSavingAndNotWhenRestoring() {
    @AspectClass(Stray.class)
    class StrayProps extends AspectProps {}
    World world = newWorld();
    chara(world, HERO).attach(new Stray(new StrayProps()));

    assertThatIllegalStateException()
        .isThrownBy(() -> Save.of(world))
        .withMessageContaining("StrayProps is no class that XML can name");
  }

  @Test
  void aWorldCannotBeSavedInTheMiddleOfARule() {
    World world = newWorld();
    Chara hero = chara(world, HERO);
    Item potion = hero.obtain(item(world, POTION));
    world.onCue(cue -> Save.of(world));

    assertThatIllegalStateException()
        .isThrownBy(() -> hero.drink(potion))
        .withMessageContaining("while a rule is running");
  }
}
