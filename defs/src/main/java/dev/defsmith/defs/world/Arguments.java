package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.ExpressionFault;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The values of an aspect's parameters by name, so that they outlast its props. Those that it has
 * from the props around its own go by their position.
 */
final class Arguments {
  private Arguments() {}

  /** All of them, as those props name them. */
  static Map<String, Double> all(RuleAspect<?> aspect, RuleProps props) {
    Map<String, Double> values = new LinkedHashMap<>();
    for (int i = 0; i < Math.min(aspect.arguments.length, props.argumentCount); i++) {
      values.put(name(props, i), aspect.arguments[i]);
    }
    return values;
  }

  /** Those that are state: all but the ones that still are what the XML says. */
  static Map<String, Double> own(RuleAspect<?> aspect) {
    RuleProps props = aspect.props();
    if (props.argumentCount == 0) {
      return Map.of();
    }
    Map<String, Double> values = all(aspect, props);
    for (int i = 0; i < props.argumentCount; i++) {
      values.remove(name(props, i), stated(aspect, i));
    }
    return values;
  }

  /** Sets them all: from {@code known}, or else as for a new aspect. */
  static void bind(RuleAspect<?> aspect, Map<String, Double> known) {
    RuleProps props = aspect.props();
    Holder holder = aspect instanceof Holder own ? own : aspect.holder();
    if (holder == null || props.argumentCount == 0 || (known.isEmpty() && !holder.isLive())) {
      return;
    }
    RuleAspect<?> outer = outer(aspect);
    EffectArgs caller = new EffectArgs(holder).setSelf(outer == null ? holder : outer);
    EffectArgs callee = new EffectArgs(holder).setSelf(aspect);
    aspect.arguments = new double[props.argumentCount];
    try {
      for (int i = 0; i < props.argumentCount; i++) {
        Double value = known.get(name(props, i));
        if (value == null) {
          value =
              i < props.inherited
                  ? stated(aspect, i)
                  : parameter(props, i).value(aspect.given, caller, callee);
        }
        aspect.arguments[i] = value;
      }
    } catch (ExpressionFault fault) {
      holder.world().report(fault.diagnostic());
    }
  }

  static boolean has(RuleProps props, String name) {
    return IntStream.range(0, props.argumentCount).anyMatch(i -> name(props, i).equals(name));
  }

  /** The value that the XML around the aspect fixes, or NaN. */
  private static double stated(RuleAspect<?> aspect, int slot) {
    if (slot < aspect.props().inherited) {
      RuleAspect<?> outer = outer(aspect);
      return outer == null ? 0 : outer.argument(slot);
    } else if (!aspect.isInnate() && !(aspect instanceof Holder)) {
      return Double.NaN;
    }
    Parameter parameter = parameter(aspect.props(), slot);
    return aspect
        .given
        .getOrDefault(parameter.name(), parameter.initial())
        .constant()
        .orElse(Double.NaN);
  }

  private static @Nullable RuleAspect<?> outer(RuleAspect<?> aspect) {
    return aspect instanceof Holder ? null : aspect.ancestor(RuleAspect.class);
  }

  private static String name(RuleProps props, int slot) {
    return slot < props.inherited ? Integer.toString(slot) : parameter(props, slot).name();
  }

  private static Parameter parameter(RuleProps props, int slot) {
    return props.parameters().get(slot - props.inherited);
  }
}
