package dev.defsmith.core.aspect;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds aspects in the order of their attachment. The lists that it returns are snapshots. */
public abstract class AspectHolder {
  private static final Aspect<?>[] NONE = {};

  // The newest aspect is the likeliest to leave, as modifiers do, so it stays out of the array,
  // which would cost a cache miss. It is here if count > olderCount, and else it has left.
  private Aspect<?>[] older = NONE;
  private @Nullable Aspect<?> newest;
  private int olderCount;
  private int count;

  /** The classes that any aspect which it has ever held excludes; null if there are none. */
  private @Nullable List<Class<?>> excluded;

  public final int aspectCount() {
    return count;
  }

  /** A direct aspect by position, for loops that must not allocate. */
  public final Aspect<?> aspect(int index) {
    return Objects.checkIndex(index, count) < olderCount ? older[index] : requireNonNull(newest);
  }

  /** The newest aspect if it has left, or null. It may be in use elsewhere. */
  public final @Nullable Aspect<?> lastLeft() {
    return count == olderCount ? newest : null;
  }

  public final List<Aspect<?>> direct() {
    Aspect<?>[] all = new Aspect<?>[count];
    Arrays.setAll(all, this::aspect);
    return List.of(all);
  }

  /** The direct aspects of a class or interface. */
  public final <T> List<T> direct(Class<T> type) {
    return direct().stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** The first direct aspect of a class or interface. */
  public final <T> Optional<T> find(Class<T> type) {
    for (int i = 0; i < count; i++) {
      if (type.isInstance(aspect(i))) {
        return Optional.of(type.cast(aspect(i)));
      }
    }
    return Optional.empty();
  }

  /** The newest direct aspect that has those props and is not innate, or null. */
  public final @Nullable Aspect<?> attached(AspectProps props) {
    if (count > olderCount && requireNonNull(newest).isAttachedAs(props)) {
      return newest;
    }
    for (int i = olderCount - 1; i >= 0; i--) {
      if (older[i].isAttachedAs(props)) {
        return older[i];
      }
    }
    return null;
  }

  /** The aspects of a class or interface at any depth, parents first. */
  public final <T> List<T> nested(Class<T> type) {
    List<T> found = new ArrayList<>();
    collect(type, found);
    return found;
  }

  /**
   * The aspects on which to run a callback: the direct ones, those to which they forward it, and
   * those that ask for it although they are nested.
   */
  public final <T> List<T> callbacks(Class<T> callback) {
    List<T> found = new ArrayList<>();
    collectCallbacks(callback, true, found);
    return found;
  }

  /** Whether a callback that reaches this holder goes on to its direct aspects. */
  public boolean forwards(Class<?> callback) {
    return true;
  }

  /**
   * Adds an aspect that nothing holds.
   *
   * @throws IllegalArgumentException if its rules, or those of an aspect here, forbid it
   */
  public final <A extends Aspect<?>> A attach(A aspect) {
    checkArgument(aspect.parent == null, "%s has a holder already; use moveTo", aspect);
    checkPlace(aspect);
    add(aspect);
    aspect.announce();
    return aspect;
  }

  /** Whether an aspect's rules, and those of the aspects here, let it be attached. */
  public final boolean accepts(Aspect<?> aspect) {
    return fault(aspect) == null;
  }

  /** False if no aspect here objects to one of that class. It is quicker than {@link #accepts}. */
  public final boolean mayExclude(Class<?> type) {
    for (int i = 0; excluded != null && i < excluded.size(); i++) {
      if (excluded.get(i).isAssignableFrom(type)) {
        return true;
      }
    }
    return false;
  }

  final void checkPlace(Aspect<?> aspect) {
    String fault = fault(aspect);
    if (fault != null) {
      throw new IllegalArgumentException(fault);
    }
  }

  private @Nullable String fault(Aspect<?> aspect) {
    boolean simple =
        !mayExclude(aspect.getClass())
            && aspect != this
            && aspect.aspectCount() == 0
            && aspect.props().placement().isFree();
    return simple ? null : findFault(aspect);
  }

  private @Nullable String findFault(Aspect<?> aspect) {
    for (AspectHolder up = this; up instanceof Aspect<?> outer; up = outer.parent) {
      if (outer == aspect) {
        return aspect + " cannot hold itself";
      }
    }
    Optional<String> fault = Optional.empty();
    Placement rules = aspect.props().placement();
    if (!rules.isFree()) {
      List<AspectProps> others = direct().stream().<AspectProps>map(Aspect::props).toList();
      fault = rules.fault(aspect.getClass(), getClass(), others);
    }
    for (int i = 0; i < count && fault.isEmpty(); i++) {
      Placement theirs = aspect(i).props().placement();
      if (!theirs.isFree()) {
        fault = theirs.clash(aspect(i).getClass(), aspect.getClass());
      }
    }
    return fault.orElse(null);
  }

  final void add(Aspect<?> aspect) {
    if (count > olderCount) {
      if (olderCount == older.length) {
        older = Arrays.copyOf(older, Math.max(2, olderCount * 2));
      }
      older[olderCount++] = requireNonNull(newest);
    }
    if (newest != aspect) {
      newest = aspect;
      exclude(aspect.props().placement().excludes());
    }
    count++;
    aspect.parent = this;
  }

  final void remove(Aspect<?> aspect) {
    if (aspect != newest) {
      int index = --olderCount;
      while (older[index] != aspect) {
        index--;
      }
      System.arraycopy(older, index + 1, older, index, olderCount - index);
    }
    count--;
    aspect.parent = null;
  }

  final void exclude(List<Class<?>> types) {
    if (types.isEmpty() || (excluded != null && excluded.containsAll(types))) {
      return;
    }
    excluded = excluded == null ? types : Stream.concat(excluded.stream(), types.stream()).toList();
  }

  private <T> void collect(Class<T> type, List<T> found) {
    for (int i = 0; i < count; i++) {
      if (type.isInstance(aspect(i))) {
        found.add(type.cast(aspect(i)));
      }
      ((AspectHolder) aspect(i)).collect(type, found);
    }
  }

  private <T> void collectCallbacks(Class<T> callback, boolean reached, List<T> found) {
    boolean forwarded = reached && forwards(callback);
    for (int i = 0; i < count; i++) {
      Aspect<?> aspect = aspect(i);
      if (!aspect.standsAlone()) {
        boolean runs = forwarded || aspect.runsCallbacksIfNested(this, callback);
        if (runs && callback.isInstance(aspect)) {
          found.add(callback.cast(aspect));
        }
        ((AspectHolder) aspect).collectCallbacks(callback, runs, found);
      }
    }
  }
}
