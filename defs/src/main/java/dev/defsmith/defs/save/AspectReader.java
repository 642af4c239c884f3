package dev.defsmith.defs.save;

import dev.defsmith.core.aspect.Assembly;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.xml.Element;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.modifier.Modifier;
import dev.defsmith.defs.world.AspectState;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.EventDef;
import dev.defsmith.defs.world.GateState;
import dev.defsmith.defs.world.Revival;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.RuleProps;
import dev.defsmith.schemas.Def;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Restores the values of one aspect, once all holders exist to which they can refer. */
record AspectReader(Defs defs, Revival revival, StateReader states, Notes notes) {
  void read(Piece piece) {
    SavedAspect record = piece.saved;
    if (piece.aspect instanceof RuleAspect<?> rules) {
      // An aspect's times move on by the span for which it has had no bearer.
      long leftAt = record.leftAt != null ? record.leftAt : piece.clock.now() - piece.shift;
      revival.fill(
          rules,
          new AspectState(
              Objects.requireNonNullElse(record.rank, 0L),
              Objects.requireNonNullElse(record.power, EffectArgs.NORMAL_POWER),
              Boolean.TRUE.equals(record.suspended),
              record.leftAt != null
                      || record.rank != null
                      || record.suspended != null
                      || hasRun(record)
                  ? leftAt
                  : Clock.NEVER,
              arguments(piece, rules.props()),
              handlers(piece, rules.props())));
    }
    if (piece.aspect instanceof Modifier modifier && record.modifier != null) {
      record.modifier.toState().applyTo(modifier);
    }
    Element left =
        record.state == null ? null : states.read(piece.aspect, record.state, piece.shift);
    if (left != null) {
      piece.keep().state = left;
    }
    if (piece.kept != null) {
      Assembly.add(piece.aspect, Dormant.of(piece.kept, false), false);
    }
  }

  private static boolean hasRun(SavedAspect record) {
    return record.modifier != null && record.modifier.stacks() > 0;
  }

  private Map<String, Double> arguments(Piece piece, RuleProps props) {
    piece.saved.arguments.forEach(
        (name, value) -> {
          if (!AspectState.hasArgument(props, name)) {
            notes.kept(piece.saved.origin, piece.aspect + " has no parameter " + name);
            piece.keep().arguments = Piece.plus(piece.keep().arguments, name, value);
          }
        });
    return piece.saved.arguments;
  }

  private Map<String, GateState> handlers(Piece piece, RuleProps props) {
    Map<String, GateState> gates = new HashMap<>();
    piece.saved.handlers.forEach(
        (key, gate) -> {
          String event = key.replaceFirst("#\\d+$", "");
          String today =
              defs.findRenamed(EventDef.class, event).map(Def::id).orElse(event)
                  + key.substring(event.length());
          if (AspectState.hasHandler(props, today)) {
            gate.applyTo(gates.computeIfAbsent(today, unused -> new GateState()));
          } else {
            notes.kept(
                piece.saved.origin,
                piece.aspect + " has no handler of " + event + " with a Cooldown or Uses");
            piece.keep().handlers = Piece.plus(piece.keep().handlers, key, gate);
          }
        });
    return gates;
  }
}
