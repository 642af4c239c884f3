package example;

import dev.defsmith.patches.check.PatchSet;
import dev.defsmith.patches.weave.PatchFailure;
import dev.defsmith.patches.weave.Patcher;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;

/** A patcher for each test. The tests lie outside the library's packages, as a game does. */
abstract class Patching {
  final List<PatchFailure> failures = new CopyOnWriteArrayList<>();
  final Patcher patcher = new Patcher(failures::add);

  /** Each class is one mod, which has the class's name. */
  static List<PatchSet> mods(Class<?>... mods) {
    return Arrays.stream(mods).map(mod -> PatchSet.of(mod.getSimpleName(), mod)).toList();
  }

  void apply(Class<?>... mods) {
    patcher.apply(mods(mods));
  }

  @AfterEach
  void unpatch() {
    patcher.close();
  }
}
