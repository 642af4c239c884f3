package dev.defsmith.defs.scenario;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.defs.save.Hosts;
import dev.defsmith.defs.save.Restored;
import dev.defsmith.defs.save.Save;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.SeededRandom;
import dev.defsmith.defs.world.World;
import dev.defsmith.schemas.DefDoc;
import java.util.Optional;

/** Goes on in a world that is restored from a save of this one. */
@DefDoc(
    "Saves the world, and goes on in one that is restored from that save. Nothing should change.")
public record SaveAndRestore(Origin origin) implements Located {
  @Override
  public void run(Play play) {
    World before = play.world();
    byte[] bytes;
    try {
      bytes = Save.of(before).toBytes();
    } catch (IllegalStateException e) {
      throw Play.impossible(origin, String.valueOf(e.getMessage()));
    }
    play.say("the world is saved and restored");
    Restored restored = Save.read("the save", bytes).restore(before.defs(), new SameGame(before));
    for (Diagnostic lost : restored.diagnostics()) {
      play.fail(
          ScenarioCode.STEP_FAILED.error(origin, "the save does not restore: " + lost.message()));
    }
    play.moveTo(restored.world());
  }

  /** Scripted rolls are the scenario's state, and not the world's. */
  private record SameGame(World before) implements Hosts {
    @Override
    public Optional<String> idOf(Object host) {
      return Optional.empty();
    }

    @Override
    public Optional<?> find(String id, Holder holder) {
      return Optional.empty();
    }

    @Override
    public void prepare(World world) {
      if (!(before.random() instanceof SeededRandom)) {
        world.setRandom(before.random());
      }
    }
  }
}
