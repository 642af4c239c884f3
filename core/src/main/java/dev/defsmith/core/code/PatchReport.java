package dev.defsmith.core.code;

import com.google.common.collect.Iterables;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.patches.check.Chain;
import dev.defsmith.patches.check.Patch;
import dev.defsmith.patches.check.PatchFault;
import dev.defsmith.patches.check.PatchSet;
import dev.defsmith.patches.check.Place;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Puts what the patch layer found in the terms of mods, files and diagnostics. */
final class PatchReport {
  private final ModList mods;
  private final Map<String, ModJars> jars;
  private final Function<Mod, List<ModClass>> classes;
  private final List<PatchSet> sets;
  private final List<Chain> chains;

  PatchReport(
      ModList mods,
      Map<String, ModJars> jars,
      Function<Mod, List<ModClass>> classes,
      List<PatchSet> sets) {
    this.mods = mods;
    this.jars = jars;
    this.classes = classes;
    this.sets = sets;
    this.chains = Chain.of(sets);
  }

  List<PatchedMethod> methods() {
    return chains.stream()
        .map(
            chain ->
                new PatchedMethod(
                    chain.site().toString(), chain.patches().stream().map(this::link).toList()))
        .sorted(Comparator.comparing(PatchedMethod::target))
        .toList();
  }

  private PatchedMethod.Link link(Patch patch) {
    Place place = patch.place();
    return new PatchedMethod.Link(
        patch.mod(), patch.kind().toString(), place.name(), patch.priority(), origin(place));
  }

  void report(Diagnostics out) {
    for (PatchSet set : sets) {
      for (PatchFault fault : set.faults()) {
        out.add(diagnostic(fault));
      }
      for (Patch patch : set.patches()) {
        for (String other : Iterables.concat(patch.before(), patch.after())) {
          mods.checkSpelling(other, origin(patch.place()), out);
        }
        Class<?> target = patch.sites().get(0).owner();
        if (jarsOf(patch.place()).loader().isCopy(target)) {
          out.add(
              CodeFault.PATCH_OF_COPY
                  .warning(
                      origin(patch.place()),
                      "this patches only the mod's own copy of " + target.getName())
                  .withHelp(
                      "to patch the one that the game uses, leave that class out of the mod"));
        }
      }
    }
    for (Chain chain : chains) {
      if (chain.cycle().isPresent()) {
        out.add(diagnostic(chain.cycle().get()));
      }
    }
  }

  private Diagnostic diagnostic(PatchFault fault) {
    Optional<String> suggestion =
        fault.kind() == PatchFault.Kind.MISSING_CLASS
            ? forMissingClass(fault.missing()).or(() -> Optional.of(Unloadable.MISSING_HELP))
            : Suggestions.didYouMean(fault.missing(), fault.candidates());
    return code(fault.kind())
        .error(origin(fault.place()), fault.message())
        .withHelp(suggestion.orElse(fault.help()));
  }

  private Optional<String> forMissingClass(String name) {
    Map<String, ModClass> bySimpleName = new HashMap<>();
    for (Mod mod : mods.mods()) {
      for (ModClass known : classes.apply(mod)) {
        if (known.name().equals(name)) {
          return Optional.of(
              "it is in the mod "
                  + mod
                  + ": add that to <modDependencies>, or mark this class"
                  + " @RequiresMod(\""
                  + mod
                  + "\")");
        }
        bySimpleName.putIfAbsent(known.simpleName(), known);
      }
    }
    String simple = ModClass.simpleName(name);
    return (bySimpleName.containsKey(simple)
            ? Optional.of(simple)
            : Suggestions.closest(simple, bySimpleName.keySet()))
        .map(bySimpleName::get)
        .map(near -> "did you mean " + near.name() + "?");
  }

  private static CodeFault code(PatchFault.Kind kind) {
    return switch (kind) {
      case MISSING_CLASS -> CodeFault.PATCH_MISSING_CLASS;
      case MISSING_MEMBER -> CodeFault.PATCH_MISSING_MEMBER;
      case INHERITED_MEMBER -> CodeFault.PATCH_INHERITED_MEMBER;
      case SIGNATURE -> CodeFault.PATCH_SIGNATURE;
      case NOT_STATIC -> CodeFault.PATCH_NOT_STATIC;
      case AMBIGUOUS -> CodeFault.PATCH_AMBIGUOUS;
      case UNPATCHABLE -> CodeFault.PATCH_UNPATCHABLE;
      case UNLOADABLE -> CodeFault.UNLOADABLE_CLASS;
      case ORDER_CYCLE -> CodeFault.PATCH_ORDER_CYCLE;
    };
  }

  private Origin origin(Place place) {
    return jarsOf(place).origin(place.file(), place.line());
  }

  private ModJars jarsOf(Place place) {
    return Objects.requireNonNull(jars.get(place.mod()));
  }
}
