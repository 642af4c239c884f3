package dev.defsmith.defs.world;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.core.aspect.Assembly;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Moves the holders of a world, and all their aspects, on to the defs that it has just taken. */
final class Reloading {
  private final World world;
  private final Precedence precedence = new Precedence();
  private final IdentityHashMap<Aspect<?>, Map<String, Double>> arguments = new IdentityHashMap<>();
  private final List<Runnable> growth = new ArrayList<>();

  Reloading(World world) {
    this.world = world;
  }

  void run() {
    List<Holder> holders = List.copyOf(world.holders());
    List<Holder> roots = holders.stream().filter(holder -> holder.carrier() == null).toList();
    roots.forEach(this::remember);
    // No formula may run before every holder has a place for each new stat.
    List<List<StatSlot>> open = new ArrayList<>();
    for (Holder holder : holders) {
      open.add(StatState.of(holder).applyTo(holder, (HolderDef<?>) successor(holder)));
      holder.relisten();
    }
    world.destroyed.forEach(holder -> StatState.of(holder).applyTo(holder, holder.props()));
    roots.forEach(root -> update(root, successor(root)));
    precedence.restore(world);
    growth.forEach(Runnable::run);
    for (int i = 0; i < holders.size(); i++) {
      StartingStats.set(holders.get(i), open.get(i));
      holders.get(i).stats().trustPools();
      if (!holders.get(i).stats().isUntouched()) {
        world.calls().defer(holders.get(i), Holder.CLAMP_POOLS);
      }
    }
    for (Holder root : roots) {
      root.reloaded();
      for (RuleAspect<?> aspect : root.nested(RuleAspect.class)) {
        aspect.reloaded();
      }
    }
  }

  private void remember(Aspect<?> aspect) {
    if (aspect instanceof RuleAspect<?> rules) {
      precedence.keep(rules, rules.isActive() ? rules.rank : 0);
      if (rules.props().argumentCount > 0) {
        arguments.put(rules, Arguments.own(rules));
      }
    }
    aspect.direct().forEach(this::remember);
  }

  private AspectProps successor(Aspect<?> aspect) {
    return aspect
        .props()
        .in(world.defs())
        .filter(next -> fits(aspect, next))
        .orElse(aspect.props());
  }

  private static boolean fits(Aspect<?> aspect, AspectProps props) {
    return props.aspectClass() == aspect.props().aspectClass();
  }

  private void update(Aspect<?> aspect, AspectProps next) {
    Map<Parts.Key, AspectProps> before = Parts.of(aspect.props());
    IdentityHashMap<Aspect<?>, Parts.Key> keys = Parts.match(aspect, before);
    if (next != aspect.props()) {
      aspect.repoint(next);
    }
    if (aspect instanceof RuleAspect<?> rules && arguments.containsKey(rules)) {
      Arguments.bind(rules, arguments.get(rules));
    }
    Map<Parts.Key, AspectProps> after = Parts.of(next);
    for (Aspect<?> child : aspect.direct()) {
      Parts.Key key = keys.get(child);
      AspectProps part = after.get(key);
      if (key == null) {
        update(child, successor(child));
      } else if (part != null && fits(child, part)) {
        Parts.give(part, child);
        update(child, Parts.made(part));
      } else {
        retire(child);
        before.remove(key);
      }
    }
    // A part that was there before and has no aspect was used up or taken off, and stays so.
    after.keySet().removeAll(before.keySet());
    after.values().forEach(part -> growth.add(() -> Parts.grow(aspect, part)));
  }

  /** An aspect whose part is gone goes too, unless items would go with it. */
  private void retire(Aspect<?> aspect) {
    if (aspect.nested(Holder.class).isEmpty()) {
      aspect.detach();
    } else {
      Assembly.disown(aspect);
      update(aspect, aspect.props());
    }
  }
}
