package dev.defsmith.defs.world;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.defs.clock.Clock;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What every {@link RuleAspect} has beyond its props, for saves.
 *
 * @param rank when it began to act, which orders its layers and handlers; 0 if it does not act
 * @param leftAt when it lost its bearer; {@link Clock#NEVER} if it has one, or never had
 * @param arguments those that are not simply what the XML says
 * @param handlers by the id of the event, with {@code #2} for its second handler, and so on
 */
public record AspectState(
    long rank,
    double power,
    boolean suspended,
    long leftAt,
    Map<String, Double> arguments,
    Map<String, GateState> handlers) {
  public static AspectState of(RuleAspect<?> aspect) {
    return new AspectState(
        aspect.isActive() ? aspect.rank : 0,
        aspect.power(),
        aspect.suspended,
        aspect.bearer() == null ? aspect.leftAt : Clock.NEVER,
        Arguments.own(aspect),
        handlers(aspect, aspect.props()));
  }

  /** Whether props have a place for one of the {@link #arguments}. */
  public static boolean hasArgument(RuleProps props, String name) {
    return Arguments.has(props, name);
  }

  /** Whether props have a place for one of the {@link #handlers}. */
  public static boolean hasHandler(RuleProps props, String key) {
    return gated(props).containsKey(key);
  }

  /** Gives a copied tree its running state. Holders that are nested in it have theirs already. */
  static void copy(Aspect<?> original, Aspect<?> copy) {
    if (copy instanceof RuleAspect<?> rules) {
      rules.takeStateOf((RuleAspect<?>) original);
    }
    for (int i = 0; i < copy.aspectCount(); i++) {
      if (!(copy.aspect(i) instanceof Holder)) {
        copy(original.aspect(i), copy.aspect(i));
      }
    }
  }

  /** The states of the handlers that have run, as those props name them. */
  static Map<String, GateState> handlers(RuleAspect<?> aspect, RuleProps props) {
    GateState[] states = aspect.handlerStates;
    if (states == null) {
      return Map.of();
    }
    Map<String, GateState> named = new LinkedHashMap<>();
    gated(props).forEach((key, index) -> named.put(key, states[index]));
    named.values().removeIf(state -> state.used() == 0);
    return named;
  }

  static void setHandlers(RuleAspect<?> aspect, Map<String, GateState> states) {
    aspect.handlerStates = null;
    if (states.isEmpty()) {
      return;
    }
    gated(aspect.props())
        .forEach(
            (key, index) -> {
              GateState state = states.get(key);
              if (state != null) {
                aspect.handlerState(index).set(state);
              }
            });
  }

  /** The position of each handler that has state. */
  private static Map<String, Integer> gated(RuleProps props) {
    Map<String, Integer> positions = new LinkedHashMap<>();
    for (Handler handler : props.handlers()) {
      String key = handler.event().id();
      for (int nth = 2;
          handler.hasState() && positions.putIfAbsent(key, handler.index) != null;
          nth++) {
        key = handler.event().id() + "#" + nth;
      }
    }
    return positions;
  }
}
