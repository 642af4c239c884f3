package dev.defsmith.defs.world;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the aspects that act on a holder. It and its direct aspects are looked at where they are.
 * Only <em>guests</em>, which act from deeper down, have a list, so that applying a modifier keeps
 * no second one.
 */
public final class Acting {
  static final Comparator<RuleAspect<?>> BY_ARRIVAL =
      Comparator.comparingLong(aspect -> aspect.rank);

  private Acting() {}

  /** All of them, in the order of their arrival. */
  public static List<RuleAspect<?>> on(Holder holder) {
    List<RuleAspect<?>> all = new ArrayList<>();
    for (int i = 0; i < places(holder); i++) {
      RuleAspect<?> aspect = at(holder, i);
      if (aspect != null) {
        all.add(aspect);
      }
    }
    all.sort(BY_ARRIVAL);
    return all;
  }

  /** How many places there are for {@link #at}, for loops that must not allocate. */
  public static int places(Holder holder) {
    return holder.aspectCount() + 1 + (holder.guests == null ? 0 : holder.guests.size());
  }

  /** The aspect that acts from a place, or null. */
  public static @Nullable RuleAspect<?> at(Holder holder, int place) {
    int direct = holder.aspectCount();
    if (place > direct && holder.guests != null) {
      return holder.guests.get(place - direct - 1);
    }
    Aspect<?> aspect = place < direct ? holder.aspect(place) : holder;
    return aspect instanceof RuleAspect<?> rules && rules.isActive() && rules.bearer() == holder
        ? rules
        : null;
  }

  /** The first to arrive of those that list the first of some tags that any of them lists. */
  static @Nullable RuleAspect<?> firstWith(
      Holder holder, Function<RuleProps, List<DefRef<TagDef>>> list, List<DefRef<TagDef>> tags) {
    RuleAspect<?> first = null;
    for (int t = 0; first == null && t < tags.size(); t++) {
      for (int i = 0; i < places(holder); i++) {
        RuleAspect<?> aspect = at(holder, i);
        if (aspect != null
            && list.apply(aspect.props()).contains(tags.get(t))
            && (first == null || aspect.rank < first.rank)) {
          first = aspect;
        }
      }
    }
    return first;
  }

  static boolean grants(Holder holder, DefRef<?> tag) {
    for (int i = 0; i < places(holder); i++) {
      RuleAspect<?> aspect = at(holder, i);
      if (aspect != null && aspect.grantedTags().contains(tag)) {
        return true;
      }
    }
    return false;
  }

  /** Lists an aspect as a guest of its bearer, or ceases to, as fits where it stands now. */
  static void seat(RuleAspect<?> aspect, Holder bearer, boolean acts) {
    boolean guest = acts && aspect.parent() != bearer && aspect != bearer;
    if (guest == aspect.guest) {
      return;
    }
    aspect.guest = guest;
    if (bearer.guests == null) {
      bearer.guests = new ArrayList<>();
    }
    if (guest) {
      bearer.guests.add(aspect);
    } else {
      bearer.guests.remove(bearer.guests.lastIndexOf(aspect));
    }
  }
}
