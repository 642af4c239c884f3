package dev.defsmith.defs.modifier;

import dev.defsmith.defs.expression.ExpressionFault;
import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.defs.world.World;
import dev.defsmith.defs.world.WorldSystem;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies, finds and removes modifiers. Each world has one, which keeps its combos and spares. */
public final class Modifiers implements WorldSystem {
  private final World world;

  /** Removed modifiers, by the index of their def. */
  private final List<ArrayDeque<Modifier>> spares = new ArrayList<>();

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
    return apply(modifier.get(), target, source == null ? target : source, Application.PLAIN, null);
  }

  /**
   * Removes every applied instance of a modifier, and returns whether there was one. Traits stay.
   */
  public static boolean remove(DefRef<ModifierDef> modifier, Holder target) {
    return removeWhere(target, modifier, null, Integer.MAX_VALUE, Integer.MAX_VALUE);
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

  @Override
  public void entered(Holder holder) {
    for (int i = 0; holder.isUnit() && i < combos.size(); i++) {
      world.calls().defer(holder, combos.get(i));
    }
  }

  @Override
  public void reloaded() {
    spares.clear();
    world.holders().forEach(holder -> combos.forEach(holder::unwatch));
    installCombos();
    world.holders().forEach(this::entered);
  }

  static Outcome apply(
      ModifierDef def, Holder target, Holder source, Application how, @Nullable EffectArgs caller) {
    if (!target.isLive()) {
      return Outcome.NOTHING;
    }
    World world = target.world();
    Modifier resident =
        def.stacking == Stacking.COPIES ? null : find(target, def, def.perSource ? source : null);
    Modifier modifier = resident != null ? resident : world.system(Modifiers.class).rent(def);
    CallStack calls = world.calls();
    EffectArgs args = calls.push(modifier, target, source);
    try {
      args.setPower(caller == null ? EffectArgs.NORMAL_POWER : caller.power());
      return modifier.apply(args, how, caller == null ? args : caller);
    } catch (ExpressionFault fault) {
      world.report(fault.diagnostic());
      return Outcome.NOTHING;
    } finally {
      if (resident == null && modifier.stacks() == 0) {
        world.system(Modifiers.class).recycle(modifier);
      }
      calls.pop();
    }
  }

  /** The applied instance of a def, from that source unless it is null; or null. */
  static @Nullable Modifier find(Holder holder, ModifierDef def, @Nullable Holder source) {
    for (int i = holder.aspectCount() - 1; i >= 0; i--) {
      if (holder.aspect(i) instanceof Modifier found
          && found.props() == def
          && !found.isInnate()
          && (source == null || found.applier() == source)) {
        return found;
      }
    }
    return null;
  }

  /** Takes stacks from the newest applied modifiers that match. What their handlers add stays. */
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
      if (target.aspect(i) instanceof Modifier found
          && !found.isInnate()
          && (def == null || found.isOf(def))
          && (tag == null || found.props().tags().contains(tag))) {
        doomed.add(found);
      }
    }
    int end = doomed.size();
    calls.push(target, target, null);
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
      calls.pop();
    }
    return end > start;
  }

  /** A subclass or a nested aspect may have state that only a new one is sure to be free of. */
  void recycle(Modifier modifier) {
    if (modifier.getClass() == Modifier.class
        && modifier.aspectCount() == 0
        && modifier.parent() == null
        && modifier.props().ref().get() == modifier.props()) {
      spares(modifier.props()).push(modifier);
    }
  }

  private Modifier rent(ModifierDef def) {
    ArrayDeque<Modifier> spare = spares(def);
    Modifier modifier = spare.peek();
    if (modifier == null
        || modifier.props() != def
        || world.calls().isRunning(modifier)
        || doomed.contains(modifier)) {
      return (Modifier) def.create();
    }
    spare.pop().renew();
    return modifier;
  }

  private ArrayDeque<Modifier> spares(ModifierDef def) {
    while (spares.size() <= def.ref().index()) {
      spares.add(new ArrayDeque<>(0));
    }
    return spares.get(def.ref().index());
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
