package dev.defsmith.game;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.defsmith.game.content.Look;
import dev.defsmith.schemas.Def;

/** Draws shapes and text, with y going down. */
final class Pen {
  static final int WIDTH = 1100;
  static final int HEIGHT = 640;
  static final Color NIGHT = Color.valueOf("14161f");
  static final Color INK = Color.valueOf("e9ecf5");
  static final Color FAINT = Color.valueOf("8a92ab");
  static final Color RED = Color.valueOf("ff7b72");
  static final Color GREEN = Color.valueOf("7bd88f");

  private final OrthographicCamera camera = new OrthographicCamera();
  private final FitViewport viewport = new FitViewport(WIDTH, HEIGHT, camera);
  private final ShapeRenderer shapes = new ShapeRenderer();
  private final SpriteBatch letters = new SpriteBatch();
  private final BitmapFont font = new BitmapFont(true);

  Pen() {
    camera.setToOrtho(true);
    font.getRegion().getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear);
  }

  static Color colour(Def def) {
    return Color.valueOf(Look.of(def).colour());
  }

  static Color faded(Color colour, float opacity) {
    return new Color(colour.r, colour.g, colour.b, opacity);
  }

  Vector2 pointer() {
    return viewport.unproject(new Vector2(Gdx.input.getX(), Gdx.input.getY()));
  }

  void resize(int width, int height) {
    viewport.update(width, height, true);
  }

  void begin() {
    ScreenUtils.clear(NIGHT);
    shapes.setProjectionMatrix(camera.combined);
    letters.setProjectionMatrix(camera.combined);
  }

  void box(Color colour, float x, float y, float width, float height) {
    shapes(colour).rect(x, y, width, height);
  }

  void oval(Color colour, float centreX, float centreY, float width, float height) {
    shapes(colour).ellipse(centreX - width / 2, centreY - height / 2, width, height, 32);
  }

  /** A bar that is filled from 0 to 1. */
  void bar(Color colour, float x, float y, float width, float height, double part) {
    box(NIGHT, x, y, width, height);
    box(colour, x, y, width * (float) part, height);
  }

  /** Wraps a text at a width, and returns its height. */
  float text(String text, Color colour, float x, float y, float width, int align) {
    if (shapes.isDrawing()) {
      shapes.end();
    }
    if (!letters.isDrawing()) {
      letters.begin();
    }
    font.setColor(colour);
    return font.draw(letters, text, x, y, width, align, true).height;
  }

  float text(String text, Color colour, float x, float y, float width) {
    return text(text, colour, x, y, width, Align.left);
  }

  void end() {
    if (shapes.isDrawing()) {
      shapes.end();
    } else if (letters.isDrawing()) {
      letters.end();
    }
  }

  void dispose() {
    shapes.dispose();
    letters.dispose();
    font.dispose();
  }

  private ShapeRenderer shapes(Color colour) {
    if (!shapes.isDrawing()) {
      end();
      Gdx.gl.glEnable(GL20.GL_BLEND);
      Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
      shapes.begin(ShapeRenderer.ShapeType.Filled);
    }
    shapes.setColor(colour);
    return shapes;
  }
}
