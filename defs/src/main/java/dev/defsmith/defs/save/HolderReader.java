package dev.defsmith.defs.save;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Revival;
import dev.defsmith.defs.world.RuleDef;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.defs.world.StatState;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Restores what only holders have: identity, place, stats and cooldowns. */
final class HolderReader {
  private final Defs defs;
  private final Revival revival;
  private final Hosts hosts;
  private final PropsNames names;
  private final Roster roster;
  private final Notes notes;
  private final Map<String, Optional<DefRef<StatDef>>> stats = new HashMap<>();
  private final List<Piece> placed = new ArrayList<>();

  HolderReader(
      Defs defs, Revival revival, Hosts hosts, PropsNames names, Roster roster, Notes notes) {
    this.defs = defs;
    this.revival = revival;
    this.hosts = hosts;
    this.names = names;
    this.roster = roster;
    this.notes = notes;
  }

  void read(Piece piece, Holder holder, SavedHolder saved) {
    long id = roster.add(saved.id, holder) ? saved.id : revival.newId();
    revival.enrol(
        holder,
        id,
        piece.clock,
        !Boolean.TRUE.equals(saved.destroyed),
        Boolean.TRUE.equals(saved.dead),
        stats(piece, saved));
    holder.setName(Strings.nullToEmpty(saved.name));
    holder.setTeam(Strings.nullToEmpty(saved.team));
    saved.gates.forEach((key, gate) -> gate(piece, holder, key, gate));
    host(piece, holder, saved);
    if (saved.map != null && holder.carrier() == null && holder.isLive()) {
      placed.add(piece);
    }
  }

  /** Whoever was in the world all along has the first claim to a cell. */
  void placeAll() {
    placed.sort(
        Comparator.<Piece, Boolean>comparing(piece -> piece.returns)
            .thenComparingInt(
                piece -> Objects.requireNonNullElse(requireNonNull(piece.saved.holder).above, 0)));
    placed.forEach(
        piece -> place(piece, (Holder) piece.aspect, requireNonNull(piece.saved.holder)));
  }

  private StatState stats(Piece piece, SavedHolder saved) {
    StatState state = new StatState(new HashMap<>(), new HashMap<>());
    saved.stats.forEach(
        (id, value) ->
            stat(id)
                .ifPresentOrElse(
                    stat -> state.values().put(stat, value),
                    () -> {
                      notes.kept(piece.saved.origin, names.noSuch("StatDef", id));
                      piece.keepOfHolder().stats =
                          Piece.plus(piece.keepOfHolder().stats, id, value);
                    }));
    saved.changedAt.forEach(
        (id, tick) ->
            stat(id)
                .ifPresentOrElse(
                    stat -> state.changedAt().put(stat, tick + piece.shift),
                    () ->
                        piece.keepOfHolder().changedAt =
                            Piece.plus(piece.keepOfHolder().changedAt, id, tick + piece.shift)));
    return state;
  }

  private Optional<DefRef<StatDef>> stat(String id) {
    return stats.computeIfAbsent(id, unused -> defs.findRenamed(StatDef.class, id).map(defs::ref));
  }

  /** A key is the kind of aspect and the id of its def. One of a game's own has no such form. */
  private void gate(Piece piece, Holder holder, String key, SavedGate gate) {
    String id = key.substring(key.indexOf(' ') + 1);
    Class<? extends RuleDef> type =
        key.startsWith("Ability ")
            ? AbilityDef.class
            : key.startsWith("Modifier ") ? ModifierDef.class : null;
    Optional<String> today =
        type == null ? Optional.of(key) : defs.findRenamed(type, id).map(RuleDef::gateKey);
    SavedGate shifted = new SavedGate(gate.rechargedAt() + piece.shift, gate.used(), gate.pace());
    if (today.isPresent()) {
      shifted.applyTo(holder.gateState(today.get()));
    } else {
      notes.kept(piece.saved.origin, names.noSuch(requireNonNull(type).getSimpleName(), id));
      piece.keepOfHolder().gates = Piece.plus(piece.keepOfHolder().gates, key, shifted);
    }
  }

  private void host(Piece piece, Holder holder, SavedHolder saved) {
    Object host = saved.host == null ? null : hosts.find(saved.host, holder).orElse(null);
    if (holder instanceof GameMap map) {
      revival.setBoard(map, host instanceof Board board ? board : grid(piece, saved));
    } else if (host != null) {
      holder.setHost(host);
    } else if (saved.host != null && holder.isLive()) {
      notes.add(
          SaveCode.SAVE_DATA_KEPT
              .warning(piece.saved.origin, "the game has no object " + saved.host)
              .withHelp("its holder is restored without one, and keeps the id"));
      piece.keepOfHolder().host = saved.host;
    }
  }

  private static Board grid(Piece piece, SavedHolder saved) {
    if (saved.grid != null) {
      return saved.grid.toGrid();
    } else if (saved.host == null) {
      throw SaveException.damaged(piece.saved.origin, "a map has no board");
    }
    throw new SaveException(
        SaveCode.SAVE_BOARD_MISSING
            .error(piece.saved.origin, "the game has no board " + saved.host)
            .withHelp("restore with a Hosts that finds a Board for this id"));
  }

  private void place(Piece piece, Holder holder, SavedHolder saved) {
    int wanted = Objects.requireNonNullElse(saved.cell, Board.NOWHERE);
    int cell = Board.NOWHERE;
    if (roster.find(requireNonNull(saved.map)) instanceof GameMap map && map != holder) {
      cell = cell(map, holder, wanted);
      if (cell != Board.NOWHERE) {
        revival.place(holder, map, cell);
      }
    }
    if (cell == Board.NOWHERE) {
      notes.kept(piece.saved.origin, "a holder is on no map, as its map or its cell is missing");
      piece.keepOfHolder().map = saved.map;
      piece.keepOfHolder().cell = saved.cell;
      piece.keepOfHolder().above = saved.above;
    } else if (cell != wanted) {
      notes.changed(
          piece.saved.origin, holder + " is in the nearest free cell, as its own is taken");
    }
  }

  private static int cell(GameMap map, Holder holder, int wanted) {
    if (!map.contains(wanted)) {
      return Board.NOWHERE;
    } else if (!holder.isUnit() || map.occupant(wanted) == null) {
      return wanted;
    }
    return IntStream.range(0, map.board().cellCount())
        .filter(cell -> map.canPlace(holder, cell))
        .boxed()
        .min(Comparator.comparingInt(cell -> map.board().distance(wanted, cell)))
        .orElse(Board.NOWHERE);
  }
}
