package dev.defsmith.core.code;

import com.google.common.collect.Lists;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.patches.weave.PatchException;
import dev.defsmith.patches.weave.PatchFailure;
import dev.defsmith.patches.weave.Patcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The mods that are running: their patches are in force, and their start code has returned. */
final class Activation {
  private final Object context;
  private final Consumer<PatchFailure> listener;
  private final List<CheckedMod> started = new ArrayList<>();
  private @Nullable Patcher patcher;

  Activation(Object context, Consumer<PatchFailure> listener) {
    this.context = context;
    this.listener = listener;
  }

  /**
   * Makes these the running mods. One whose JARs are already running is left alone.
   *
   * @return the error that prevented it, after which the mods run that ran before
   */
  Optional<Diagnostic> moveTo(List<CheckedMod> mods) {
    List<CheckedMod> before = List.copyOf(started);
    Optional<Diagnostic> error = attempt(mods);
    if (error.isPresent()) {
      attempt(before).ifPresent(again -> log().log(System.Logger.Level.ERROR, again.toString()));
    }
    return error;
  }

  void close() {
    stopAllBut(List.of());
    patch(List.of());
  }

  private void stopAllBut(List<CheckedMod> mods) {
    for (CheckedMod mod : Lists.reverse(List.copyOf(started))) {
      if (!holds(mods, mod)) {
        stop(mod);
      }
    }
  }

  private Optional<Diagnostic> attempt(List<CheckedMod> mods) {
    stopAllBut(mods);
    try {
      patch(mods);
    } catch (PatchException e) {
      ModJars jars =
          mods.stream()
              .map(CheckedMod::jars)
              .filter(j -> j.id().equals(e.mod()))
              .findFirst()
              .orElseThrow();
      return Optional.of(
          CodeFault.PATCHING_FAILED.error(jars.origin(), String.valueOf(e.getMessage())));
    }
    for (CheckedMod mod : mods) {
      Optional<Diagnostic> error = holds(started, mod) ? Optional.empty() : start(mod);
      if (error.isPresent()) {
        return error;
      }
    }
    started.clear();
    started.addAll(mods);
    return Optional.empty();
  }

  /** Until some mod has code, no class of the patch layer is even loaded. */
  private void patch(List<CheckedMod> mods) {
    if (patcher == null && !mods.isEmpty()) {
      patcher = new Patcher(listener);
    }
    if (patcher != null) {
      patcher.apply(CheckedMod.patchesOf(mods));
    }
  }

  private static boolean holds(List<CheckedMod> mods, CheckedMod mod) {
    return mods.stream().anyMatch(other -> other.jars().equals(mod.jars()));
  }

  private Optional<Diagnostic> start(CheckedMod mod) {
    for (Hook hook : mod.start()) {
      Optional<Throwable> failure = hook.run(context);
      if (failure.isPresent()) {
        log().log(System.Logger.Level.DEBUG, "Start code threw", failure.get());
        return failure.map(hook::failedToStart);
      }
    }
    started.add(mod);
    return Optional.empty();
  }

  /** A mod that fails to stop must not keep the others running. */
  private void stop(CheckedMod mod) {
    started.removeIf(other -> other.jars().equals(mod.jars()));
    for (Hook hook : mod.stop()) {
      String message = "Mod " + mod.jars().id() + " failed to stop";
      hook.run(context).ifPresent(e -> log().log(System.Logger.Level.WARNING, message, e));
    }
  }

  private static System.Logger log() {
    return System.getLogger(Activation.class.getName());
  }
}
