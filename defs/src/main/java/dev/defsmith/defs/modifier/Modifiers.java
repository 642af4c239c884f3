package dev.defsmith.defs.modifier;

import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.defs.world.Watcher;
import dev.defsmith.defs.world.World;
import dev.defsmith.defs.world.WorldSystem;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Applies, finds and removes modifiers. Each world has one, which keeps its combos and spares. */
public final class Modifiers implements WorldSystem {
  final Spares spares = new Spares();
  final Timing timing = new Timing();
  private final World world;

  /** A stack of the modifiers that are about to be removed. */
  private final List<Modifier> doomed = new ArrayList<>();

  private final List<Combo> combos = new ArrayList<>();

  public Modifiers(World world) {
    this.world = world;
    installCombos();
  }

  /** Applies a modifier as its def says. Without a source, the target counts as that. */
  public static Outcome apply(
      DefRef<ModifierDef> modifier, Holder target, @Nullable Holder source) {
    return applyPlain(modifier.get(), target, source == null ? target : source, null);
  }

  /**
   * Removes every applied instance of a modifier, and returns whether there was one. Traits stay.
   */
  public static boolean remove(DefRef<ModifierDef> modifier, Holder target) {
    ModifierDef def = modifier.get();
    if (def.stacking == Stacking.COPIES || def.perSource) {
      return removeWhere(target, modifier, null, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }
    Modifier only = find(target, def, null);
    if (only != null) {
      only.remove();
    }
    return only != null;
  }

  /** Removes every applied modifier with a tag, and returns whether there was one. */
  public static boolean dispel(DefRef<TagDef> tag, Holder target) {
    return removeWhere(target, null, tag, Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  /** Removes every applied modifier, timeless ones too. Changes to bases and pools stay. */
  public static void clear(Holder target) {
    removeWhere(target, null, null, Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  /** The modifiers that act on a holder: applied ones, traits, and those of what it wears. */
  public static List<Modifier> on(Holder holder) {
    return holder.acting().stream()
        .filter(Modifier.class::isInstance)
        .map(Modifier.class::cast)
        .toList();
  }

  /** The stacks of all instances of a modifier that act on a holder. */
  public static int stacks(Holder holder, DefRef<?> modifier) {
    int stacks = 0;
    for (int i = 0; i < holder.actingCount(); i++) {
      if (holder.acting(i) instanceof Modifier found && found.isOf(modifier)) {
        stacks += found.stacks();
      }
    }
    return stacks;
  }

  /** What watches for each combo, by the id of its def. */
  public Map<String, Watcher> combos() {
    Map<String, Watcher> byId = new LinkedHashMap<>();
    combos.forEach(combo -> byId.put(combo.def().id(), combo));
    return byId;
  }

  @Override
  public void entered(Holder holder) {
    for (int i = 0; holder.isUnit() && i < combos.size(); i++) {
      world.calls().defer(holder, combos.get(i));
    }
  }

  @Override
  public void reloaded() {

    world.holders().forEach(holder -> combos.forEach(holder::unwatch));
    installCombos();
    for (Holder holder : List.copyOf(world.holders())) {
      world.calls().begin();
      entered(holder);
      world.calls().end();
    }
  }

  /** Applies a modifier as its def says, and with no arguments on the stack if it needs none. */
  static Outcome applyPlain(
      ModifierDef def, Holder target, Holder source, @Nullable EffectArgs caller) {
    Timing fixed = def.fixedTiming;
    if (fixed == null || refuses(target, def)) {
      return apply(def, target, source, Application.PLAIN, caller);
    }
    Modifier resident = resident(def, target, source);
    if (resident != null) {
      resident.applyAgain(target, source, power(caller), 1, fixed);
    } else if (def.bare && fixed.duration > 0) {
      Modifier modifier = spare(def, target);
      if (!target.accepts(modifier)) {
        return Outcome.NOTHING;
      }
      modifier.applyFirst(target, source, power(caller), 1, fixed);
    } else {
      return apply(def, target, source, Application.PLAIN, caller);
    }
    target.world().calls().settle();
    return Outcome.APPLIED;
  }

  static Outcome apply(
      ModifierDef def, Holder target, Holder source, Application how, @Nullable EffectArgs caller) {
    if (refuses(target, def)) {
      return Outcome.NOTHING;
    }
    Modifier resident = resident(def, target, source);
    Modifier modifier = resident != null ? resident : spare(def, target);
    return resident != null || target.accepts(modifier)
        ? how.apply(modifier, target, source, caller)
        : Outcome.NOTHING;
  }

  static double power(@Nullable EffectArgs caller) {
    return caller == null ? EffectArgs.NORMAL_POWER : caller.power();
  }

  /** Whether an immunity or a full resistance keeps a modifier off a holder. */
  static boolean isProofAgainst(Holder target, ModifierDef def) {
    return refuses(target, def) || Application.resistance(def, target) <= 0;
  }

  private static boolean refuses(Holder target, ModifierDef def) {
    return !target.isLive() || (def.hasTags && target.immunityTo(def.tags()) != null);
  }

  private static @Nullable Modifier resident(ModifierDef def, Holder target, Holder source) {
    return def.stacking == Stacking.COPIES
        ? null
        : find(target, def, def.perSource ? source : null);
  }

  /** The one that the target had last is likely to be in the processor's cache along with it. */
  private static Modifier spare(ModifierDef def, Holder target) {
    CallStack calls = target.world().calls();
    return target.lastLeft() instanceof Modifier last && last.isSpareOf(def, calls)
        ? last.renew()
        : target.world().system(Modifiers.class).spares.take(def, calls);
  }

  /** The applied instance of a def, from that source unless it is null; or null. */
  static @Nullable Modifier find(Holder holder, ModifierDef def, @Nullable Holder source) {
    int index = holder.aspectCount();
    while (index-- > 0) {
      if (holder.aspect(index) instanceof Modifier found
          && found.props() == def
          && !found.isInnate()
          && (source == null || found.applier() == source)) {
        return found;
      }
    }
    return null;
  }

  /** Takes stacks from the newest applied modifiers that match. */
  static boolean removeWhere(
      Holder target,
      @Nullable DefRef<ModifierDef> def,
      @Nullable DefRef<TagDef> tag,
      int count,
      int stacks) {
    CallStack calls = target.world().calls();
    List<Modifier> doomed = target.world().system(Modifiers.class).doomed;
    int start = doomed.size();
    for (int i = target.aspectCount() - 1; i >= 0 && doomed.size() - start < count; i--) {
      if (target.aspect(i) instanceof Modifier found && matches(found, def, tag)) {
        doomed.add(found);
      }
    }
    int end = doomed.size();
    calls.begin();
    try {
      for (int i = start; i < end; i++) {
        if (doomed.get(i).parent() == target) {
          doomed.get(i).removeStacks(stacks);
        }
      }
    } finally {
      while (doomed.size() > start) {
        doomed.remove(doomed.size() - 1);
      }
      calls.end();
    }
    return end > start;
  }

  private static boolean matches(
      Modifier modifier, @Nullable DefRef<ModifierDef> def, @Nullable DefRef<TagDef> tag) {
    return !modifier.isInnate()
        && (def == null || modifier.isOf(def))
        && (tag == null || modifier.props().tags().contains(tag));
  }

  private void installCombos() {
    combos.clear();
    for (ModifierDef def : world.defs().all(ModifierDef.class)) {
      if (def.autoApply != null) {
        combos.add(Combo.install(def, def.autoApply, world));
      }
    }
  }
}
