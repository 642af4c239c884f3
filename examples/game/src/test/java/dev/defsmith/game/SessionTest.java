package dev.defsmith.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import dev.defsmith.core.Content;
import dev.defsmith.core.Defsmith;
import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.entity.AbilityDefOf;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.potion.PotionPuddle;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.game.content.GameDefOf;
import dev.defsmith.schemas.DefKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the game without a window, on a copy of its mods. */
class SessionTest {
  @TempDir Path home;
  private Content content;
  private Session session;

  @BeforeEach
  void start() throws IOException {
    for (Path path : MoreFiles.fileTraverser().depthFirstPreOrder(Path.of("mods"))) {
      if (!path.toString().endsWith(".jar")) {
        Files.copy(path, home.resolve(path.toString()));
      }
    }
    content = Defsmith.loader().mods(home.resolve("mods")).load();
    session = new Session(content, 1);
  }

  @AfterEach
  void stop() {
    content.close();
  }

  private Actor actor(String id) {
    return session.actors().stream()
        .filter(actor -> actor.chara.def().id().equals("Cellar." + id))
        .findFirst()
        .orElseThrow();
  }

  private void use(DefKey<AbilityDef> ability, int potion) {
    session.use(ability, Pick.of(session.pack().get(potion)));
  }

  private List<String> log(Locale locale) {
    return session.journal.lines.stream()
        .map(line -> line.words().apply(content.language(locale)))
        .toList();
  }

  private void edit(String file, String from, String to) throws IOException {
    Path path = home.resolve("mods/Cellar").resolve(file);
    Files.writeString(path, Files.readString(path).replace(from, to));
    session.apply(content.prepareReload());
  }

  @Test
  void theModsAreCleanAndAllThatTheGameShowsIsTranslated() {
    assertThat(content.diagnostics()).isEmpty();
    assertThat(
            Defsmith.loader()
                .mods(home.resolve("mods"))
                .checkLanguage(Locale.GERMAN)
                .prepare()
                .diagnostics())
        .allMatch(missing -> missing.origin().mod().equals("Core"));
  }

  @Test
  void aStepTakesATurnAndAWallDoesNot() {
    for (int i = 0; i < 3; i++) {
      session.walk(-1, 0);
    }
    actor("Alchemist").glide(1);

    assertThat(actor("Alchemist").x).isEqualTo(1);
    assertThat(session.turn()).isEqualTo(3);
  }

  @Test
  void aTonicHealsAndItsModifierRunsOut() {
    use(AbilityDefOf.DRINK, 0);
    Chara hero = actor("Alchemist").chara;

    assertThat(actor("Alchemist").health()).isEqualTo(45 + 10 + 3);
    assertThat(Modifiers.on(hero).get(0).timeLeft()).hasValue(4);
    assertThat(log(Locale.GERMAN)).contains("Alchemistin: Genesung!");
    for (int i = 0; i < 4; i++) {
      session.endTurn();
    }
    assertThat(Modifiers.on(hero)).isEmpty();
    assertThat(log(Locale.ENGLISH)).contains("Alchemist: Mending wears off.");
  }

  @Test
  void aThrownPotionLeavesAPuddleThatActsOnWhoeverStepsInIt() {
    use(AbilityDefOf.THROW, 2);
    session.click(session.room.cellAt(2, 4));
    assertThat(session.all(PotionPuddle.class)).hasSize(1);

    session.walk(-1, 0);
    session.walk(-1, 0);
    assertThat(session.all(PotionPuddle.class)).isEmpty();
    assertThat(log(Locale.ENGLISH)).contains("Alchemist: Frozen!");
    assertThat(actor("Alchemist").chara.cell()).isEqualTo(session.room.cellAt(2, 4));
  }

  @Test
  void warpAsksForAnAllyThenForAMarkedSquareAndThenCoolsDown() {
    Room room = session.room;
    session.use(GameDefOf.WARP);
    session.click(room.cellAt(3, 3));
    assertThat(session.aim().orElseThrow().step().highlight())
        .contains(room.cellAt(4, 4), room.cellAt(7, 4))
        .doesNotContain(room.cellAt(9, 4));

    session.click(room.cellAt(9, 4));
    session.click(Board.NOWHERE);
    assertThat(session.turn()).isEqualTo(1);
    session.click(room.cellAt(4, 4));
    assertThat(actor("Knight").chara.cell()).isEqualTo(room.cellAt(4, 4));

    session.use(GameDefOf.WARP);
    assertThat(log(Locale.ENGLISH)).startsWith("Warp is not ready yet.");
  }

  @Test
  void aLoadedGameGoesOnAsTheSavedOneDid() throws IOException {
    use(AbilityDefOf.DRINK, 0);
    use(AbilityDefOf.THROW, 1);
    session.click(session.room.cellAt(4, 4));
    session.save(home.resolve("save.xml"));
    List<String> first = playOn();

    session = new Session(content, 2);
    session.load(home.resolve("save.xml"));
    assertThat(playOn()).isEqualTo(first).anyMatch(state -> state.contains("Poisoned"));
  }

  private List<String> playOn() {
    List<String> states = new ArrayList<>();
    while (session.hero().isPresent() && session.turn() < 30) {
      session.endTurn();
      for (Actor actor : session.actors()) {
        actor.glide(1);
        states.add(
            actor.chara
                + " "
                + actor.x
                + " "
                + actor.y
                + " "
                + actor.health()
                + Modifiers.on(actor.chara));
      }
    }
    return states;
  }

  @Test
  void anEditReachesThePotionsInThePackAndABrokenOneIsOnlyLogged() throws IOException {
    edit("Defs/Potions.xml", "Power=\"10\"", "Power=\"20\"");
    assertThat(log(Locale.ENGLISH)).containsExactly("Mods reloaded: one def changed.");
    edit("Defs/Potions.xml", "Power=\"20\"", "Powr=\"30\"");
    assertThat(log(Locale.ENGLISH).get(0)).contains("Potions.xml:8:", "did you mean Power");

    use(AbilityDefOf.DRINK, 0);
    assertThat(actor("Alchemist").health()).isEqualTo(45 + 20 + 3);
  }

  @Test
  void oldLinesStayTranslatedAfterTheirDefsAreEdited() throws IOException {
    use(AbilityDefOf.DRINK, 0);
    session.use(GameDefOf.WARP, Pick.of(actor("Ogre").chara));
    actor("Alchemist").chara.destroy();
    List<String> before = log(Locale.GERMAN);

    for (String file : List.of("Defs/Potions.xml", "Defs/Room.xml")) {
      edit(file, "</Label>", " II</Label>");
    }
    assertThat(log(Locale.GERMAN)).containsAll(before).contains("Alchemistin: Genesung!");
    assertThat(log(Locale.ENGLISH)).contains("Alchemist II: Mending II!");
  }

  @Test
  void anEditedPlanMovesTheWalls() throws IOException {
    edit("Assets/Cellar.txt", ".@", "#@");

    assertThat(session.room.isWall(session.room.cellAt(2, 4))).isTrue();
  }

  @Test
  void aPatchJarThatIsDroppedInActsAtOnce() throws IOException {
    Files.copy(Path.of("target/mod-double-dose.jar"), home.resolve("mods/DoubleDose.jar"));
    session.apply(content.prepareReload());

    use(AbilityDefOf.DRINK, 0);
    assertThat(actor("Alchemist").health()).isEqualTo(45 + 20 + 3);
  }
}
