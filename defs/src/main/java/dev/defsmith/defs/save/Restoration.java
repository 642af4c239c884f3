package dev.defsmith.defs.save;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.core.aspect.Assembly;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Element;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.world.Grant;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Internals;
import dev.defsmith.defs.world.Parts;
import dev.defsmith.defs.world.Revival;
import dev.defsmith.defs.world.SeededRandom;
import dev.defsmith.defs.world.World;
import dev.defsmith.defs.world.WorldSystem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes one world from a save. It first puts back exactly what was saved. If the defs have changed
 * since, the world then takes them on as it does in a hot reload.
 */
final class Restoration {
  private final SavedWorld saved;
  private final World world;
  private final Notes notes = new Notes();
  private final Roster roster = new Roster();
  private final PropsNames names;
  private final Timers timers;
  private final Revival revival;
  private final HolderReader holders;
  private final StateReader states;
  private final List<Piece> pieces = new ArrayList<>();

  /** Attaches the parts that defs have gained. */
  private final List<Runnable> growth = new ArrayList<>();

  private Restoration(SavedWorld saved, Defs defs, Hosts hosts) {
    this.saved = saved;
    world = new World(defs, Objects.requireNonNullElse(saved.random(), 0L));
    hosts.prepare(world);
    names = new PropsNames(defs);
    long lastId = Math.max(saved.lastId(), highestId(saved.holders()));
    revival = new Revival(world, lastId, saved.lastRank());
    timers = new Timers(world, saved.clocks());
    holders = new HolderReader(defs, revival, hosts, names, roster, notes);
    states = new StateReader(defs, names, roster, timers, notes);
  }

  static Restored run(Element xml, Defs defs, Hosts hosts) {
    Binding binding = defs.product(Binding.class);
    Diagnostics faults = new Diagnostics();
    SavedWorld saved =
        binding
            .bind(SavedWorld.class, xml, null, faults)
            .orElseThrow(() -> SaveException.damaged(faults));
    Restoration restoration = new Restoration(saved, defs, hosts);
    World world = restoration.restore();
    if (saved.random() == null && world.random() instanceof SeededRandom) {
      restoration.notes.changed(
          xml.origin(),
          "random numbers start afresh: the game had a generator of its own, and Hosts.prepare has set none");
    }
    restoration.growth.forEach(Runnable::run);
    if (!saved.content().equals(binding.checksum())) {
      world.reload(defs);
    }
    return new Restored(world, restoration.notes.list());
  }

  private static long highestId(List<SavedAspect> aspects) {
    long highest = 0;
    for (SavedAspect aspect : aspects) {
      highest =
          Longs.max(
              highest, aspect.holder == null ? 0 : aspect.holder.id, highestId(aspect.aspects));
    }
    return highest;
  }

  private World restore() {
    saved.holders().forEach(root -> build(root, null, Map.of()));
    holders.placeAll();
    pieces.forEach(new AspectReader(world.defs(), revival, states, notes)::read);
    saved.systems().forEach(this::system);
    revival.wake();
    timers.setAlarms(pieces, revival);
    timers.finish();
    revival.finish();
    return world;
  }

  /**
   * Makes an aspect and all in it, or keeps them. Returns the key of the part that it stands for.
   */
  private Parts.@Nullable Key build(
      SavedAspect record, @Nullable Piece parent, Map<Parts.Key, AspectProps> parts) {
    boolean returns = record.keptAt != null || (parent != null && parent.returns);
    Clock clock =
        parent != null && (record.holder == null || returns)
            ? parent.clock
            : timers.clock(record.holder == null ? null : record.holder.clock);
    long shift =
        record.keptAt != null ? clock.now() - record.keptAt : parent == null ? 0 : parent.shift;
    Parts.Key key = record.isInnate() ? names.key(record) : null;
    AspectProps part =
        !record.isInnate() ? names.find(record) : key == null ? null : parts.get(key);
    if (part == null || (part instanceof Grant && !record.isInnate())) {
      notes.kept(record.origin, names.whyMissing(record, parent == null ? null : parent.aspect));
      record.keptAt = clock.now() - shift;
      keep(record, parent);
      return null;
    }
    Aspect<?> aspect = Assembly.bare(Parts.made(part));
    if ((aspect instanceof Holder) != (record.holder != null)
        || (parent == null && record.holder == null)) {
      throw SaveException.damaged(
          record.origin,
          aspect + (aspect instanceof Holder ? " lacks its <Holder>" : " is no holder"));
    }
    Parts.give(part, aspect);
    if (parent != null) {
      Assembly.add(parent.aspect, aspect, key != null);
    }
    Piece piece = new Piece(aspect, record, clock, shift, returns);
    pieces.add(piece);
    if (aspect instanceof Holder holder) {
      holders.read(piece, holder, requireNonNull(record.holder));
    }
    nest(piece);
    return key;
  }

  private void nest(Piece piece) {
    Map<Parts.Key, AspectProps> parts = names.parts(piece.aspect.props());
    Map<Parts.Key, AspectProps> unclaimed = parts.isEmpty() ? parts : new LinkedHashMap<>(parts);
    for (SavedAspect child : piece.saved.aspects) {
      unclaimed.remove(build(child, piece, unclaimed));
    }
    for (SavedAspect dropped : piece.saved.dropped) {
      if (unclaimed.remove(names.key(dropped)) == null) {
        piece.keep().dropped =
            Stream.concat(piece.keep().dropped.stream(), Stream.of(dropped)).toList();
      }
    }
    for (AspectProps part : unclaimed.values()) {
      growth.add(() -> Parts.grow(piece.aspect, part));
    }
  }

  private void keep(SavedAspect record, @Nullable Piece parent) {
    roster.keep(record);
    if (parent == null) {
      world.system(Attic.class).holders.add(record);
    } else {
      Assembly.add(parent.aspect, Dormant.of(record, true), false);
    }
  }

  private void system(String name, Element state) {
    Types types = world.defs().product(Binding.class).types();
    Optional<WorldSystem> system =
        Internals.systems(world).stream()
            .filter(each -> types.fullName(each.getClass()).equals(name))
            .findFirst();
    if (system.isEmpty()) {
      notes.kept(state.origin(), names.noSuch("WorldSystem", name));
    }
    Element left = system.isEmpty() ? state : states.read(system.get(), state, 0);
    if (left != null) {
      world.system(Attic.class).systems.put(name, left);
    }
  }
}
