package dev.defsmith.game;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Align;
import com.google.common.collect.Iterables;
import dev.defsmith.defs.ability.Step;
import dev.defsmith.defs.modifier.Modifier;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.potion.PotionPuddle;
import dev.defsmith.defs.world.Cue;
import java.util.ArrayList;
import java.util.List;

/** Draws the room: its squares, the highlights of an ability, puddles, actors and numbers. */
final class RoomView {
  static final int LEFT = 24;
  static final int TOP = 52;
  static final int SQUARE = 56;

  private static final Color FLOOR = Color.valueOf("2b3045");
  private static final Color OTHER_FLOOR = Color.valueOf("30364d");
  private static final Color WALL = Color.valueOf("565f85");
  private static final Color WALL_FACE = Color.valueOf("3f4666");
  private static final Color MARK = Color.valueOf("b794ff");
  private static final Color SHADOW = Pen.faded(Color.BLACK, 0.25f);

  private record Rising(Cue cue, float born) {}

  private final List<Rising> numbers = new ArrayList<>();
  private float time;

  static int cellAt(Vector2 point, Room room) {
    return room.cellAt(
        MathUtils.floor((point.x - LEFT) / SQUARE), MathUtils.floor((point.y - TOP) / SQUARE));
  }

  void draw(Pen pen, Session session, float seconds) {
    time += seconds;
    Room room = session.room;
    for (int cell = 0; cell < room.cellCount(); cell++) {
      drawSquare(pen, room, cell);
    }
    session.aim().ifPresent(aim -> drawAim(pen, room, aim.step()));
    for (PotionPuddle puddle : session.all(PotionPuddle.class)) {
      Color colour = Pen.colour(puddle.potion().props().def().orElse(puddle.def()));
      float x = centreX(room.column(puddle.cell()));
      float y = centreY(room.row(puddle.cell()));
      pen.oval(colour.cpy().lerp(FLOOR, 0.35f), x - 3, y + 3, 38, 22);
      pen.oval(colour.cpy().lerp(FLOOR, 0.35f), x + 10, y - 5, 22, 15);
      pen.oval(colour, x - 7, y + 1, 13, 5);
    }
    for (Actor actor : session.actors()) {
      actor.glide(Math.min(1, 14 * seconds));
      drawActor(pen, actor, session.hero().filter(actor::opposes).isPresent());
    }
    drawNumbers(pen, session);
  }

  private static void drawSquare(Pen pen, Room room, int cell) {
    float x = LEFT + room.column(cell) * SQUARE;
    float y = TOP + room.row(cell) * SQUARE;
    if (room.isWall(cell)) {
      pen.box(WALL, x, y, SQUARE, SQUARE);
      int below = room.beside(cell, 0, 1);
      if (below == Room.NOWHERE || !room.isWall(below)) {
        pen.box(WALL_FACE, x, y + SQUARE - 16, SQUARE, 16);
      }
    } else {
      pen.box(
          (room.column(cell) + room.row(cell)) % 2 == 0 ? FLOOR : OTHER_FLOOR,
          x,
          y,
          SQUARE,
          SQUARE);
      if (room.isWall(room.beside(cell, 0, -1))) {
        pen.box(SHADOW, x, y, SQUARE, 8);
      }
    }
  }

  /** The step says which squares are in range, and which of them can be picked. */
  private static void drawAim(Pen pen, Room room, Step step) {
    int pointed = cellAt(pen.pointer(), room);
    for (int cell : step.highlight()) {
      if (!room.isWall(cell)) {
        float opacity = step.at(cell).isEmpty() ? 0.08f : cell == pointed ? 0.75f : 0.3f;
        float x = LEFT + room.column(cell) * SQUARE;
        float y = TOP + room.row(cell) * SQUARE;
        pen.box(Pen.faded(MARK, opacity), x + 2, y + 2, SQUARE - 4, SQUARE - 4);
      }
    }
  }

  private void drawActor(Pen pen, Actor actor, boolean isEnemy) {
    float x = centreX(actor.x);
    float ground = centreY(actor.y);
    float y = ground + 1.2f * MathUtils.sin(3 * time + actor.x);
    Color colour = Pen.colour(actor.chara.def());
    pen.oval(SHADOW, x, ground + 17, 36, 11);
    pen.oval(colour.cpy().lerp(Pen.NIGHT, 0.35f), x, y + 3, 36, 34);
    pen.oval(colour, x, y, 34, 30);
    for (int eye : new int[] {-6, 6}) {
      pen.oval(Color.WHITE, x + eye, y - 1, 9, isEnemy ? 7 : 10);
      pen.oval(Pen.NIGHT, x + eye + (isEnemy ? -1.5f : 1.5f), y - 1, 4, 5);
    }
    pen.bar(
        isEnemy ? Pen.RED : Pen.GREEN,
        x - 18,
        ground - 24,
        36,
        4,
        actor.health() / actor.maxHealth());
    List<Modifier> modifiers = Modifiers.on(actor.chara);
    for (int i = 0; i < modifiers.size(); i++) {
      pen.oval(Pen.NIGHT, x + 17 - 11 * i, ground + 16, 14, 14);
      pen.oval(Pen.colour(modifiers.get(i).props()), x + 17 - 11 * i, ground + 16, 10, 10);
    }
  }

  private void drawNumbers(Pen pen, Session session) {
    for (Cue cue : Iterables.consumingIterable(session.journal.unshown)) {
      long waiting =
          numbers.stream().filter(it -> it.born >= time && it.cue.cell() == cue.cell()).count();
      numbers.add(new Rising(cue, time + 0.4f * waiting));
    }
    numbers.removeIf(number -> time - number.born > 1);
    for (Rising number : numbers) {
      float age = time - number.born;
      boolean heals = number.cue.name().equals(Cue.HEAL);
      if (age >= 0) {
        pen.text(
            (heals ? "+" : "-") + Math.round(number.cue.amount()),
            Pen.faded(heals ? Pen.GREEN : Pen.INK, 1 - age * age),
            centreX(session.room.column(number.cue.cell())) - 30,
            centreY(session.room.row(number.cue.cell())) - 38 - 36 * age,
            60,
            Align.center);
      }
    }
  }

  private static float centreX(float column) {
    return LEFT + (column + 0.5f) * SQUARE;
  }

  private static float centreY(float row) {
    return TOP + (row + 0.5f) * SQUARE;
  }
}
