package dev.defsmith.defs.save;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.core.aspect.Assembly;
import dev.defsmith.core.bind.Unbinder;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.Trees;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.clock.Timer;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.World;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes the {@link Saved} fields of an object: a text as an attribute, all else as an element. */
final class StateWriter {
  /** A reader limits the length of attributes, but not that of text. */
  private static final int LONGEST_ATTRIBUTE = 10_000;

  private final World world;
  private final StateModel model;
  private final Unbinder unbinder;
  private final Element blank = Element.of(Capture.SOURCE, 0, "State");
  private final IdentityHashMap<AspectProps, Object> fresh = new IdentityHashMap<>();
  private final Supplier<IdentityHashMap<Timer, Clock>> timers = Suppliers.memoize(this::timers);

  /**
   * @param written hears of each holder to which some state refers
   */
  StateWriter(World world, Unbinder unbinder, Consumer<Holder> written) {
    this.world = world;
    this.unbinder = unbinder;
    this.model = new StateModel(written, (type, id) -> id);
  }

  /**
   * Null if there is nothing to write.
   *
   * @param kept the fields and items that could not be restored. Items join the others, and a field
   *     is written back unless it has been given a value since.
   */
  @Nullable Element write(Object owner, @Nullable Element kept) {
    List<StateField> fields = model.fields(owner.getClass());
    if (fields.isEmpty()) {
      return kept;
    }
    Map<String, Element> left = new LinkedHashMap<>();
    if (kept != null) {
      kept.elements().forEach(old -> left.put(old.name(), old));
    }
    List<Attribute> attributes = new ArrayList<>();
    List<Element> children = new ArrayList<>();
    for (StateField field : fields) {
      Element value = write(owner, field, left.remove(field.name()));
      if (value != null
          && field.shape().isText()
          && value.attributeCount() == 0
          && !value.hasElements()
          && value.text().length() <= LONGEST_ATTRIBUTE) {
        attributes.add(Attribute.at(blank, field.name(), value.text()));
      } else if (value != null) {
        children.add(value);
      }
    }
    children.addAll(left.values());
    return attributes.isEmpty() && children.isEmpty()
        ? null
        : blank.withAttributes(attributes).withChildren(children);
  }

  private @Nullable Element write(Object owner, StateField field, @Nullable Element kept) {
    Element value = value(owner, field);
    if (kept != null && value != null && field.isContainer() && kept.hasElements()) {
      return value.withChildren(
          ImmutableList.<Node>builder().addAll(value.children()).addAll(kept.children()).build());
    } else if (kept == null && value != null) {
      return value;
    }
    if (field.isTimer() && kept == null) {
      // Its owner may start it on waking, so being idle is worth saying.
      return none(field);
    }
    // A system has no props from which to make a new one, so its nulls are always written.
    Element initial =
        owner instanceof Aspect<?> aspect
            ? value(fresh.computeIfAbsent(aspect.props(), Assembly::bare), field)
            : blank;
    boolean untouched =
        (value == null || initial == null)
            ? value == initial
            : Trees.haveSameContent(value, initial);
    if (untouched || (value == null && kept != null && initial == blank)) {
      return kept;
    }
    return value != null ? value : none(field);
  }

  private Element none(StateField field) {
    return Element.at(blank, field.name()).with(Attribute.at(blank, StateField.NULL, "true"));
  }

  private @Nullable Element value(Object owner, StateField field) {
    Object value = field.get(owner);
    if (value instanceof Timer timer) {
      Clock clock = timer.isScheduled() ? timers.get().get(timer) : null;
      checkState(
          clock != null || !timer.isScheduled(),
          "%s waits on a clock that is not its world's",
          field);
      value = clock == null ? null : SavedTimer.of(timer, clock.name());
    }
    try {
      return value == null ? null : unbinder.toXml(field.name(), field.shape(), value);
    } catch (IllegalArgumentException e) {
      throw new IllegalStateException(
          field + " cannot be written: " + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
          e);
    }
  }

  private IdentityHashMap<Timer, Clock> timers() {
    IdentityHashMap<Timer, Clock> waiting = new IdentityHashMap<>();
    for (Clock clock : Timers.clocks(world)) {
      clock.waiting().forEach(timer -> waiting.put(timer, clock));
    }
    return waiting;
  }
}
