package dev.defsmith.defs.save;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.bind.Unbinder;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Element;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.modifier.Modifier;
import dev.defsmith.defs.world.AspectState;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Internals;
import dev.defsmith.defs.world.Parts;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.SeededRandom;
import dev.defsmith.defs.world.World;
import dev.defsmith.defs.world.WorldSystem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes down one world, without changing it. */
final class Capture {
  /** Where the nodes of a save that was not read from a file count as written. */
  static final Source SOURCE = new Source("", "the save");

  private final World world;
  private final Binding binding;
  private final Unbinder unbinder;
  private final PropsNames names;
  private final StateWriter states;
  private final HolderWriter holders;

  /** The holders that nothing carries. A destroyed one joins when some state refers to it. */
  private final List<Holder> roots = new ArrayList<>();

  private final Set<Holder> seen = new HashSet<>();

  Capture(World world, Hosts hosts) {
    checkState(Internals.isAtRest(world), "a world cannot be saved while a rule is running");
    this.world = world;
    this.binding = world.defs().product(Binding.class);
    this.unbinder = unbinder(binding.types());
    this.names = new PropsNames(world.defs());
    this.states = new StateWriter(world, unbinder, this::include);
    this.holders = new HolderWriter(world, hosts, this::include);
  }

  static Unbinder unbinder(Types types) {
    return Unbinder.keepingBlanks(types, SOURCE);
  }

  WorldWriter write() {
    world.holders().forEach(this::include);
    Attic attic = world.system(Attic.class);
    Map<String, Element> systems = new TreeMap<>(attic.systems);
    for (WorldSystem system : Internals.systems(world)) {
      systems.compute(
          binding.types().fullName(system.getClass()), (name, kept) -> states.write(system, kept));
    }
    SavedWorld head =
        new SavedWorld(
            binding.checksum(),
            Internals.lastId(world),
            Internals.lastRank(world),
            world.random() instanceof SeededRandom random ? random.state() : null,
            Timers.clocks(world).stream().map(Capture::clock).toList(),
            systems,
            List.of());
    WorldWriter out = new WorldWriter();
    out.open(unbinder.toXml("World", SavedWorld.class, head));
    if (!roots.isEmpty() || !attic.holders.isEmpty()) {
      out.open(Element.of(SOURCE, 0, "Holders"));
    }
    for (int i = 0; i < roots.size(); i++) {
      out.add(item(aspect(roots.get(i), names.name(roots.get(i).props()))));
    }
    attic.holders.forEach(kept -> out.add(item(kept)));
    return out;
  }

  private Element item(SavedAspect holder) {
    return unbinder.toXml("li", SavedAspect.class, holder);
  }

  private static SavedWorld.SavedClock clock(Clock clock) {
    return new SavedWorld.SavedClock(
        clock.name().isEmpty() ? null : clock.name(),
        clock.now(),
        clock.remainder(),
        clock.scheduled());
  }

  private void include(Holder holder) {
    checkArgument(holder.world() == world, "%s is in another world", holder);
    Holder carrier = holder.carrier();
    if (carrier != null) {
      include(carrier);
    } else if (seen.add(holder)) {
      roots.add(holder);
    }
  }

  /** Fills in a record that names the aspect's props already. */
  private SavedAspect aspect(Aspect<?> aspect, SavedAspect saved) {
    checkState(
        aspect.getClass() == aspect.props().aspectClass(),
        "%s cannot be saved, as its props make a %s; tie props to %s with @AspectClass",
        aspect,
        aspect.props().aspectClass(),
        aspect.getClass());
    SavedAspect kept = nest(aspect, saved);
    if (aspect instanceof RuleAspect<?> rules) {
      AspectState state = AspectState.of(rules);
      saved.rank = state.rank() == 0 ? null : state.rank();
      saved.power = state.power() == EffectArgs.NORMAL_POWER ? null : state.power();
      saved.suspended = state.suspended() ? true : null;
      saved.leftAt = SavedModifier.written(state.leftAt());
      saved.arguments = state.arguments();
      saved.handlers = SavedGate.of(state.handlers());
    }
    saved.holder =
        aspect instanceof Holder holder
            ? holders.write(holder, kept == null ? null : kept.holder)
            : null;
    saved.modifier = aspect instanceof Modifier modifier ? SavedModifier.of(modifier) : null;
    saved.state = states.write(aspect, kept == null ? null : kept.state);
    if (kept != null) {
      saved.arguments = merged(saved.arguments, kept.arguments);
      saved.handlers = merged(saved.handlers, kept.handlers);
      saved.dropped = Stream.concat(saved.dropped.stream(), kept.dropped.stream()).toList();
    }
    return saved;
  }

  /**
   * Fills in the nested aspects and the dropped parts. Returns the values that are kept, if any.
   */
  private @Nullable SavedAspect nest(Aspect<?> aspect, SavedAspect saved) {
    Map<Parts.Key, AspectProps> parts = names.parts(aspect.props());
    if (parts.isEmpty() && aspect.aspectCount() == 0) {
      return null;
    }
    IdentityHashMap<Aspect<?>, Parts.Key> keys = Parts.match(aspect, parts);
    SavedAspect kept = null;
    saved.aspects = new ArrayList<>(aspect.aspectCount());
    for (int i = 0; i < aspect.aspectCount(); i++) {
      Aspect<?> child = aspect.aspect(i);
      Parts.Key key = keys.get(child);
      if (child instanceof Dormant dormant && dormant.isWhole) {
        saved.aspects.add(dormant.saved);
      } else if (child instanceof Dormant dormant) {
        kept = dormant.saved;
      } else {
        SavedAspect named =
            key == null
                ? names.name(child.props())
                : names.name(key, requireNonNull(parts.get(key)));
        named.innate = key == null ? null : true;
        saved.aspects.add(aspect(child, named));
      }
    }
    if (keys.size() < parts.size()) {
      Set<Parts.Key> present = new HashSet<>(keys.values());
      saved.dropped =
          parts.entrySet().stream()
              .filter(part -> !present.contains(part.getKey()))
              .map(part -> names.name(part.getKey(), part.getValue()))
              .toList();
    }
    return kept;
  }

  /** Live values, followed by the kept ones that they do not replace. */
  static <V> Map<String, V> merged(Map<String, V> live, Map<String, V> kept) {
    Map<String, V> all = new LinkedHashMap<>(live);
    kept.forEach(all::putIfAbsent);
    return all;
  }
}
