package dev.defsmith.defs.modifier;

import dev.defsmith.defs.world.Acting;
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
  final Removal removal = new Removal();
  private final World world;
  private final List<Combo> combos = new ArrayList<>();

  public Modifiers(World world) {
    this.world = world;
    installCombos();
  }

  /**
   * Applies a modifier as its def says. Without a source, {@code source} is the target, who is not
   * blamed for harm to itself.
   */
  public static Outcome apply(
      DefRef<ModifierDef> modifier, Holder target, @Nullable Holder source) {
    return Application.applyPlain(modifier.get(), target, source, null);
  }

  /**
   * Removes every applied instance of a modifier, and returns whether there was one. Traits stay.
   */
  public static boolean remove(DefRef<ModifierDef> modifier, Holder target) {
    ModifierDef def = modifier.get();
    if (!def.single) {
      return of(target)
          .removal
          .remove(target, modifier, null, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }
    Modifier only = def.findOn(target);
    if (only != null) {
      only.end(def, false);
    }
    return only != null;
  }

  /** Removes every applied modifier with a tag, and returns whether there was one. */
  public static boolean dispel(DefRef<TagDef> tag, Holder target) {
    return of(target).removal.remove(target, null, tag, Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  /** Removes every applied modifier, timeless ones too. Changes to bases and pools stay. */
  public static void clear(Holder target) {
    of(target).removal.remove(target, null, null, Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  /** The modifiers that act on a holder: applied ones, traits, and those of what it wears. */
  public static List<Modifier> on(Holder holder) {
    return Acting.on(holder).stream()
        .filter(Modifier.class::isInstance)
        .map(Modifier.class::cast)
        .toList();
  }

  /** The stacks of all instances of a modifier that act on a holder. */
  public static int stacks(Holder holder, DefRef<?> modifier) {
    int stacks = 0;
    for (int i = 0; i < Acting.places(holder); i++) {
      if (Acting.at(holder, i) instanceof Modifier found && found.isOf(modifier)) {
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
      try {
        Application.trim(holder);
        entered(holder);
      } finally {
        world.calls().end();
      }
    }
  }

  static Modifiers of(Holder holder) {
    return holder.world().system(Modifiers.class);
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
