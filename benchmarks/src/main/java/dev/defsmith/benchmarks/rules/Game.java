package dev.defsmith.benchmarks.rules;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.io.Resources;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.CharaDef;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.defs.world.World;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A world on the content of {@code Rules.xml}, in which a variety of effects has run. */
final class Game {
  static final double HEALTH = 16_000_000;

  final Defs defs = load();
  final World world = new World(defs, 1);
  final DefRef<StatDef> health = world.combat().health();

  Game() {
    world.onFault(
        fault -> {
          throw new IllegalStateException(fault.toString());
        });
    Chara unit = unit();
    DefRef<ModifierDef> variety = modifier("Variety");
    unit.apply(modifier("Listening"), null);
    for (int i = 0; i < 20_000; i++) {
      unit.apply(variety, null);
    }
    unit.destroy();
  }

  <T extends Def> DefRef<T> ref(Class<T> type, String name) {
    return defs.ref(type, "Local." + name);
  }

  DefRef<ModifierDef> modifier(String name) {
    return ref(ModifierDef.class, name);
  }

  Chara unit() {
    return world.create(ref(CharaDef.class, "Unit").get());
  }

  Chara[] units(int count) {
    return Stream.generate(this::unit).limit(count).toArray(Chara[]::new);
  }

  /** Fails the benchmark unless a unit has lost that much, and heals it. */
  void expectLoss(Chara unit, double loss) {
    checkState(unit.stat(health) == HEALTH - loss, "the work was not done");
    unit.stats().set(health, HEALTH);
  }

  private static Defs load() {
    try {
      Path folder = Files.createTempDirectory("rules");
      Path file =
          Files.write(
              folder.resolve("Rules.xml"),
              Resources.toByteArray(Resources.getResource(Game.class, "Rules.xml")));
      try {
        return Defsmith.loader().mods(folder).load().defs();
      } finally {
        Files.delete(file);
        Files.delete(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
