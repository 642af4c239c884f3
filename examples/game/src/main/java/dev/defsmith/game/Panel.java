package dev.defsmith.game;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.Align;
import dev.defsmith.core.language.Language;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.modifier.Modifier;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.modifier.Modifiers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Draws the words around the room for one frame, in the player's language. */
final class Panel {
  private static final int ROOM_WIDTH = Room.WIDTH * RoomView.SQUARE;
  private static final int EDGE = ROOM_WIDTH + 2 * RoomView.LEFT;
  private static final int LEFT = EDGE + 20;
  private static final int WIDTH = Pen.WIDTH - LEFT - 20;
  private static final Color PAPER = Color.valueOf("1e2230");

  private final Pen pen;
  private final Session session;
  private final Language language;
  private float y = 20;

  Panel(Pen pen, Session session, Language language) {
    this.pen = pen;
    this.session = session;
    this.language = language;
  }

  void draw(Optional<Item> chosen) {
    String turn = language.text("Game.Turn", Map.of("count", session.turn()));
    pen.text(session.def().name(language), Pen.INK, RoomView.LEFT, y, ROOM_WIDTH);
    pen.text(turn, Pen.FAINT, RoomView.LEFT, y, ROOM_WIDTH, Align.right);
    pen.text(prompt(), Pen.FAINT, RoomView.LEFT, Pen.HEIGHT - 60, ROOM_WIDTH, Align.center);

    pen.box(PAPER, EDGE, 0, Pen.WIDTH - EDGE, Pen.HEIGHT);
    heading("Game.Party");
    session.actors().forEach(this::actor);
    y += 10;
    heading("Game.Pack");
    List<Item> pack = session.pack();
    for (int i = 0; i < pack.size(); i++) {
      item(i + 1, pack.get(i), chosen.orElse(null) == pack.get(i));
    }
    y += 10;
    heading("Game.Log");
    float opacity = 1;
    for (Journal.Line line : session.journal.lines) {
      if (y < Pen.HEIGHT - 24) {
        Color colour = Pen.faded(line.isFault() ? Pen.RED : Pen.INK, opacity);
        y += pen.text(line.words().apply(language), colour, LEFT, y, WIDTH) + 9;
        opacity = Math.max(0.4f, opacity - 0.12f);
      }
    }
  }

  private String prompt() {
    Actor hero = session.hero().orElse(null);
    if (hero == null) {
      return language.text("Game.Lost");
    }
    return session
        .aim()
        .map(aim -> language.text("Game.Aim", Map.of("what", aim.ability())))
        .orElse(
            language.text(
                session.actors().stream().anyMatch(hero::opposes) ? "Game.Help" : "Game.Won"));
  }

  private void heading(String key) {
    y += pen.text(language.text(key), Pen.FAINT, LEFT, y, WIDTH) + 14;
  }

  private void actor(Actor actor) {
    String health = Math.round(actor.health()) + " / " + Math.round(actor.maxHealth());
    pen.text(actor.chara.name(language), Pen.INK, LEFT, y, WIDTH);
    pen.text(health, Pen.FAINT, LEFT, y, WIDTH, Align.right);
    pen.bar(
        Pen.colour(actor.chara.def()), LEFT, y + 17, WIDTH, 4, actor.health() / actor.maxHealth());
    y += 30;
    for (Modifier modifier : Modifiers.on(actor.chara)) {
      ModifierDef def = modifier.props();
      OptionalDouble left = modifier.timeLeft();
      String text =
          left.isEmpty()
              ? def.name(language)
              : language.text("Game.Lasts", Map.of("what", def, "count", left.getAsDouble()));
      y += pen.text(text, Pen.colour(def), LEFT + 12, y - 2, WIDTH) + 9;
    }
  }

  private void item(int key, Item item, boolean isChosen) {
    if (isChosen) {
      pen.box(Pen.faded(Pen.INK, 0.09f), LEFT - 8, y - 7, WIDTH + 16, 25);
    }
    pen.box(Pen.FAINT, LEFT + 24, y - 3, 4, 6);
    pen.oval(Pen.colour(item.def()), LEFT + 26, y + 8, 13, 12);
    pen.text(Integer.toString(key), Pen.FAINT, LEFT, y, WIDTH);
    pen.text(item.name(language), Pen.INK, LEFT + 42, y, WIDTH);
    pen.text("x" + item.count(), Pen.FAINT, LEFT, y, WIDTH, Align.right);
    y += 26;
  }
}
