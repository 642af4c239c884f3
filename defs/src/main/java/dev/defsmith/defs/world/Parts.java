package dev.defsmith.defs.world;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.core.aspect.Assembly;
import dev.defsmith.defs.expression.Value;
import dev.defsmith.schemas.Def;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Pairs the innate aspects of an aspect with the parts of its props, across loads. */
public final class Parts {
  /**
   * Names a part among those of its props.
   *
   * @param type the class of the part; for a granted def, the plain class of its aspect
   * @param id that of a granted def, else empty
   * @param nth counts the parts of the same type and id, from 1
   */
  public record Key(Class<?> type, String id, int nth) {
    public static Key of(AspectProps props, int nth) {
      return new Key(
          props instanceof RuleDef def ? def.plainClass() : props.getClass(),
          props instanceof Def def ? def.id() : "",
          nth);
    }
  }

  private Parts() {}

  /** The parts of props, in order. */
  public static Map<Key, AspectProps> of(AspectProps props) {
    Map<Key, AspectProps> parts = new LinkedHashMap<>();
    for (AspectProps part : props.parts()) {
      int nth = 1;
      while (parts.putIfAbsent(Key.of(made(part), nth), part) != null) {
        nth++;
      }
    }
    return parts;
  }

  /** The key of each direct aspect that one of those parts has made. */
  public static IdentityHashMap<Aspect<?>, Key> match(
      Aspect<?> parent, Map<Key, AspectProps> parts) {
    IdentityHashMap<Aspect<?>, Key> keys = new IdentityHashMap<>(parts.size());
    parts.forEach(
        (key, part) -> {
          for (int i = 0; i < parent.aspectCount(); i++) {
            Aspect<?> child = parent.aspect(i);
            if (child.isInnate()
                && isMadeBy(child, key, part)
                && keys.putIfAbsent(child, key) == null) {
              return;
            }
          }
        });
    return keys;
  }

  /** The props that the aspect of a part has: the part itself, or the def that it grants. */
  public static AspectProps made(AspectProps part) {
    return part instanceof Grant grant ? grant.granted().get() : part;
  }

  /** Gives an aspect the arguments that its part has for it. */
  public static void give(AspectProps part, Aspect<?> aspect) {
    if (aspect instanceof RuleAspect<?> rules) {
      rules.given = given(part);
    }
  }

  /** Attaches a new innate aspect. */
  public static void grow(Aspect<?> parent, AspectProps part) {
    Aspect<?> aspect = part.create();
    Assembly.add(parent, aspect, true);
    Assembly.announce(aspect);
  }

  /** A reference may have moved on to a reloaded def, so a granted def is told by its id. */
  private static boolean isMadeBy(Aspect<?> aspect, Key key, AspectProps part) {
    if (key.id.isEmpty()) {
      return aspect.props() == part;
    }
    return key.equals(Key.of(aspect.props(), key.nth))
        && (!(aspect instanceof RuleAspect<?> rules) || rules.given.equals(given(part)));
  }

  private static Map<String, Value> given(AspectProps part) {
    return part instanceof Grant grant ? grant.args : Map.of();
  }
}
