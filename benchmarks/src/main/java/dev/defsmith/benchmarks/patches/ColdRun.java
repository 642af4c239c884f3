package dev.defsmith.benchmarks.patches;

import dev.defsmith.core.code.CodeOptions;
import dev.defsmith.core.code.ModCode;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.Discovery;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.xml.Dialect;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;

/**
 * One fresh process of {@link ColdBenchmark}. It takes the steps that a load takes for code, from
 * reading the JAR on, and prints the nanoseconds at which each had ended.
 */
public final class ColdRun {
  private ColdRun() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    Diagnostics faults = new Diagnostics();
    ModList mods =
        new Discovery(List.of(Path.of(args[0])), null, null, null, Dialect.DEFSMITH)
            .run(Set.of(), faults);
    IntSupplier game =
        Class.forName("game.Game").asSubclass(IntSupplier.class).getConstructor().newInstance();
    int unpatched = game.getAsInt();

    long start = System.nanoTime();
    ModCode code = ModCode.open(mods, new CodeOptions(false, Object.class), faults);
    long checked = System.nanoTime() - start;
    var error = code.activate(game, failure -> {});
    long woven = System.nanoTime() - start;
    int patched = game.getAsInt();
    long called = System.nanoTime() - start;

    if (unpatched != 0 || patched != Integer.parseInt(args[1])) {
      throw new IllegalStateException(patched + " patches ran: " + error + faults.list());
    }
    System.out.println(checked + " " + woven + " " + called);
  }
}
