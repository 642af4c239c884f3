package dev.defsmith.game;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.defsmith.core.Content;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.LoadException;
import dev.defsmith.defs.entity.AbilityDefOf;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.save.SaveException;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.game.content.GameDefOf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Loads the mods, opens the window, and passes keys, clicks and reloads to the session. */
public final class Game extends ApplicationAdapter {
  private static final Path SAVE = Path.of("save.xml");

  private final Content content;
  private Session session;
  private Locale locale = Locale.forLanguageTag(Locale.getDefault().getLanguage());
  private int chosen;

  @SuppressWarnings("NullAway.Init") // libGDX can draw only once it has called create().
  private Pen pen;

  private final RoomView view = new RoomView();

  private Game(Content content) throws IOException {
    this.content = content;
    session = new Session(content, System.nanoTime());
  }

  public static void main(String[] args) throws IOException {
    try (Content content = Defsmith.loader().mods(Path.of("mods")).load()) {
      Lwjgl3ApplicationConfiguration.useGlfwAsync();
      Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
      window.setTitle("Defsmith");
      window.setWindowedMode(Pen.WIDTH, Pen.HEIGHT);
      window.setBackBufferConfig(8, 8, 8, 8, 0, 0, 4);
      window.setForegroundFPS(60);
      window.disableAudio(true);
      new Lwjgl3Application(new Game(content), window);
    } catch (LoadException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  @Override
  public void create() {
    pen = new Pen();
    // A reload is prepared on the watcher's thread, and swapped in between two frames.
    content.watch(reload -> Gdx.app.postRunnable(() -> attempt(() -> session.apply(reload))));
    Gdx.input.setInputProcessor(
        new InputAdapter() {
          @Override
          public boolean keyDown(int key) {
            attempt(() -> press(key));
            return true;
          }

          @Override
          public boolean touchDown(int x, int y, int pointer, int button) {
            session.click(RoomView.cellAt(pen.pointer(), session.room));
            return true;
          }
        });
  }

  private void press(int key) throws IOException {
    switch (key) {
      case Keys.LEFT -> session.walk(-1, 0);
      case Keys.RIGHT -> session.walk(1, 0);
      case Keys.UP -> session.walk(0, -1);
      case Keys.DOWN -> session.walk(0, 1);
      case Keys.SPACE -> session.endTurn();
      case Keys.D -> potion().ifPresent(it -> session.use(AbilityDefOf.DRINK, Pick.of(it)));
      case Keys.T -> potion().ifPresent(it -> session.use(AbilityDefOf.THROW, Pick.of(it)));
      case Keys.W -> session.use(GameDefOf.WARP);
      case Keys.ESCAPE -> session.cancel();
      case Keys.F5 -> session.save(SAVE);
      case Keys.F9 -> session.load(SAVE);
      case Keys.N -> session = new Session(content, System.nanoTime());
      case Keys.L -> {
        List<Locale> all = content.languages();
        locale = all.get((Math.max(0, all.indexOf(locale)) + 1) % all.size());
      }
      default -> chosen = key >= Keys.NUM_1 && key <= Keys.NUM_9 ? key - Keys.NUM_1 : chosen;
    }
  }

  private Optional<Item> potion() {
    return session.pack().stream().limit(chosen + 1L).reduce((earlier, later) -> later);
  }

  private interface Task {
    void run() throws IOException;
  }

  /** A file that cannot be read or written is a line in the log, and the game goes on. */
  private void attempt(Task task) {
    try {
      task.run();
    } catch (IOException | SaveException e) {
      session.journal.fault(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void render() {
    pen.begin();
    view.draw(pen, session, Gdx.graphics.getDeltaTime());
    new Panel(pen, session, content.language(locale)).draw(potion());
    pen.end();
  }

  @Override
  public void resize(int width, int height) {
    pen.resize(width, height);
  }

  @Override
  public void dispose() {
    pen.dispose();
  }
}
