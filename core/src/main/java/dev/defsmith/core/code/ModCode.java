package dev.defsmith.core.code;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.patches.weave.PatchFailure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The code of a list of mods. Opening checks it, and runs none of it. */
public final class ModCode implements AutoCloseable {
  private final ModList mods;
  private final CodeOptions options;
  private final Diagnostics out;

  /** By mod id, in load order; only for the mods that have JARs. */
  private final Map<String, ModJars> jars = new LinkedHashMap<>();

  private final Map<Mod, List<ModClass>> classes = new ConcurrentHashMap<>();
  private final List<CheckedMod> checked = new ArrayList<>();
  private @Nullable Activation activation;

  private ModCode(ModList mods, CodeOptions options, Diagnostics out) {
    this.mods = mods;
    this.options = options;
    this.out = out;
  }

  /** Reads the mods' JARs, and reports the faults in them, their patches and their start code. */
  public static ModCode open(ModList mods, CodeOptions options, Diagnostics out) {
    ModCode code = new ModCode(mods, options, out);
    code.read(Map.of());
    code.check();
    return code;
  }

  /**
   * Opens a later listing of the mods while this code keeps running. A mod whose JARs have not
   * changed keeps its classes, and each change that cannot be swapped in is a {@code needs-restart}
   * error. If this code is not active, it is the same as {@link #open}.
   */
  public synchronized ModCode reopen(ModList later, Diagnostics out) {
    if (activation == null) {
      return open(later, options, out);
    }
    ModCode code = new ModCode(later, options, out);
    code.read(jars);
    List<ModJars> kept = code.jars.values().stream().filter(jars::containsValue).toList();
    for (ModJars old : jars.values()) {
      if (!kept.contains(old)) {
        needsRestart(old, kept).ifPresent(out::add);
      }
    }
    code.check();
    return code;
  }

  private static Optional<Diagnostic> needsRestart(ModJars old, List<ModJars> kept) {
    Optional<String> reason =
        old.declaresTypes() ? Optional.of("it declares types") : Optional.empty();
    for (ModJars other : kept) {
      reason = reason.or(() -> other.linkTo(old).map(name -> other.id() + " uses its " + name));
    }
    return reason.map(
        why ->
            CodeFault.NEEDS_RESTART
                .error(old.origin(), "the code of " + old.id() + " has changed, and " + why)
                .withHelp("restart the game"));
  }

  private void read(Map<String, ModJars> earlier) {
    ClassLoader game = ModCode.class.getClassLoader();
    for (Mod mod : mods.mods()) {
      game = mod.classLoader().orElse(game);
    }
    for (Mod mod : mods.mods()) {
      ModJars old = earlier.get(mod.id());
      if (isRefused(mod)) {
        String message = "code is refused, so what needs the JARs of " + mod + " is not checked";
        out.add(
            CodeFault.CODE_REFUSED.at(Severity.NOTE, ModJars.files(mod).get(0).origin(), message));
      } else if (old != null && old.isCurrent(mod, mods, game)) {
        jars.put(mod.id(), old);
      } else if (!ModJars.files(mod).isEmpty()) {
        jars.put(mod.id(), new ModJars(mod, mods, game, out));
      }
    }
    for (ModJars opened : jars.values()) {
      if (!opened.equals(earlier.get(opened.id()))) {
        connect(opened);
      }
    }
  }

  private void connect(ModJars mod) {
    mod.loader().see(mod.dependencies(jars).stream().map(ModJars::loader).toList());
  }

  private void check() {
    for (ModJars mod : jars.values()) {
      if (isWhole(mod)) {
        mod.checkRequiredIds(mods, out);
        checked.add(CheckedMod.of(mod, options.context(), out));
      }
    }
    if (!checked.isEmpty()) {
      patchReport().report(out);
    }
  }

  /** If not, each class could give an error that only repeats the one about the JAR. */
  private boolean isWhole(ModJars mod) {
    return mod.isComplete() && mod.dependencies(jars).stream().allMatch(ModJars::isComplete);
  }

  private PatchReport patchReport() {
    return new PatchReport(mods, jars, this::classes, CheckedMod.patchesOf(checked));
  }

  /** The named classes of a mod in a stable order, without those that need an absent mod. */
  public List<ModClass> classes(Mod mod) {
    return classes.computeIfAbsent(mod, this::list);
  }

  private List<ModClass> list(Mod mod) {
    if (mod.isBuiltIn()) {
      return BuiltInClasses.of(mod, mod.classLoader().orElseThrow(), out);
    }
    ModJars own = jars.get(mod.id());
    return own != null && isWhole(own) ? own.classes(mod, out) : List.of();
  }

  /** Whether a mod has JARs that were not opened because code is refused. */
  private boolean isRefused(Mod mod) {
    return options.refuse() && !ModJars.files(mod).isEmpty();
  }

  /** Whether a mod's classes are unknown, for a reason that has been reported. */
  public boolean isIncomplete(Mod mod) {
    ModJars own = jars.get(mod.id());
    return own == null ? isRefused(mod) : !isWhole(own);
  }

  /** Each method that has sound patches, by name. */
  public List<PatchedMethod> methodPatches() {
    return patchReport().methods();
  }

  /**
   * Weaves the method patches, and then starts the mods in load order.
   *
   * @param context what start and stop code may take as its parameter
   * @return the error that names the mod at fault, after which all has been undone
   */
  public synchronized Optional<Diagnostic> activate(
      Object context, Consumer<PatchFailure> listener) {
    if (activation != null) {
      throw new IllegalStateException("These mods are already active");
    }
    Activation next = new Activation(context, listener);
    Optional<Diagnostic> error = next.moveTo(checked);
    activation = error.isEmpty() ? next : null;
    return error;
  }

  /**
   * Lets code that {@link #reopen} gave without errors run in place of this. Only the mods that
   * changed are stopped and started, and each method switches its patches in one step.
   *
   * @return the error that prevented it, after which this code runs as before
   */
  public synchronized Optional<Diagnostic> swap(ModCode next) {
    if (activation == null) {
      throw new IllegalStateException("These mods are not active");
    }
    Optional<Diagnostic> error = activation.moveTo(next.checked);
    if (error.isEmpty()) {
      next.takeOver(activation);
      activation = null;
    }
    return error;
  }

  private synchronized void takeOver(Activation running) {
    activation = running;
    jars.values().forEach(this::connect);
  }

  /** Stops the mods in reverse order and removes their patches, if they are active. */
  @Override
  public synchronized void close() {
    if (activation != null) {
      activation.close();
      activation = null;
    }
  }
}
