package dev.defsmith.defs.save;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Text;
import dev.defsmith.defs.clock.Timer;
import dev.defsmith.defs.world.CoreDefOf;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.schemas.Def;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Sets the {@link Saved} fields of an object. A field that the save lacks is left as it is. */
final class StateReader {
  private static final Map<Class<?>, Object> EMPTY =
      Map.of(
          Optional.class,
          Optional.empty(),
          OptionalInt.class,
          OptionalInt.empty(),
          OptionalLong.class,
          OptionalLong.empty(),
          OptionalDouble.class,
          OptionalDouble.empty());

  private final Defs defs;
  private final Binding binding;
  private final PropsNames names;
  private final Roster roster;
  private final Timers timers;
  private final Notes notes;
  private final StateModel model = new StateModel(holder -> {}, this::find);

  /** Why the value that is being bound has failed, if a reference is the cause. */
  private @Nullable String cause;

  /** Whether that reference is to a holder that can never return. */
  private boolean isGone;

  StateReader(Defs defs, PropsNames names, Roster roster, Timers timers, Notes notes) {
    this.defs = defs;
    this.binding = defs.product(Binding.class);
    this.names = names;
    this.roster = roster;
    this.timers = timers;
    this.notes = notes;
  }

  /**
   * Returns the fields and items that could not be restored, or null.
   *
   * @param shift how many ticks have passed while the object's time stood still
   */
  @Nullable Element read(Object owner, Element state, long shift) {
    Map<String, Element> values = new LinkedHashMap<>();
    for (Attribute text : state.attributes()) {
      values.put(
          text.name(),
          Element.at(text, text.name())
              .withChildren(
                  text.text().isEmpty() ? List.of() : List.of(Text.at(text, text.text()))));
    }
    state.elements().forEach(value -> values.put(value.name(), value));
    List<Element> kept = new ArrayList<>(0);
    for (StateField field : model.fields(owner.getClass())) {
      Element value = values.remove(field.name());
      Element rest = value == null ? null : read(owner, field, value, shift);
      if (rest != null) {
        kept.add(rest);
      }
    }
    for (Element unknown : values.values()) {
      notes.kept(
          unknown.origin(),
          owner.getClass().getSimpleName() + " has no saved field " + unknown.name());
      kept.add(unknown);
    }
    return kept.isEmpty() ? null : Element.at(state, state.name()).withChildren(kept);
  }

  private @Nullable Element read(Object owner, StateField field, Element xml, long shift) {
    boolean isNull =
        xml.attribute(StateField.NULL) != null
            && xml.attributeCount() == 1
            && xml.childCount() == 0;
    Object value = isNull ? null : bind(owner, field, xml);
    if (!isNull && value == null) {
      return field.isContainer() && xml.hasElements()
          ? readItems(owner, field, xml)
          : keep(owner, field, xml) ? xml : null;
    } else if (field.isTimer()) {
      if (field.get(owner) instanceof Timer timer) {
        timers.set(timer, (SavedTimer) value, shift);
      }
    } else if (value != null || !field.field().getType().isPrimitive()) {
      field.set(owner, value != null ? value : EMPTY.get(field.field().getType()));
    }
    return null;
  }

  private @Nullable Element readItems(Object owner, StateField field, Element xml) {
    List<Element> sound = new ArrayList<>();
    List<Element> kept = new ArrayList<>();
    for (Element item : xml.elements()) {
      if (bind(owner, field, xml.withChildren(List.of(item))) != null) {
        sound.add(item);
      } else if (keep(owner, field, item)) {
        kept.add(item);
      }
    }
    Object value = bind(owner, field, xml.withChildren(sound));
    if (value == null) {
      return keep(owner, field, xml) ? xml : null;
    }
    field.set(owner, value);
    return kept.isEmpty() ? null : xml.withChildren(kept);
  }

  private @Nullable Object bind(Object owner, StateField field, Element xml) {
    cause = null;
    isGone = false;
    Diagnostics faults = new Diagnostics();
    Def around = owner instanceof Aspect<?> aspect ? aspect.props().def().orElse(null) : null;
    Object value =
        binding
            .bind(field.shape(), xml, around != null ? around : defs.get(CoreDefOf.MAP), faults)
            .orElse(null);
    if (value == null && cause == null) {
      cause = faults.list().stream().map(Diagnostic::message).findFirst().orElse("it does not fit");
    }
    return value;
  }

  /** Reports the value that has just failed, and returns whether it is worth keeping. */
  private boolean keep(Object owner, StateField field, Element xml) {
    String what = owner.getClass().getSimpleName() + "." + field.name() + ": " + cause;
    if (isGone) {
      notes.changed(xml.origin(), what);
    } else {
      notes.kept(xml.origin(), what);
    }
    return !isGone;
  }

  private Object find(Class<?> type, String id) {
    if (!Holder.class.isAssignableFrom(type)) {
      Class<? extends Def> kind = type.asSubclass(Def.class);
      Def def =
          defs.findRenamed(kind, id)
              .orElseThrow(() -> fail(names.noSuch(type.getSimpleName(), id)));
      return defs.ref(def);
    }
    long number = Objects.requireNonNullElse(Longs.tryParse(id), 0L);
    Holder holder = roster.find(number);
    if (type.isInstance(holder)) {
      return requireNonNull(holder);
    }
    isGone = holder == null && !roster.isKept(number);
    throw fail(
        isGone
            ? "it refers to a holder that no longer exists"
            : holder == null
                ? "it refers to a holder whose def is missing"
                : "it refers to a holder that is no " + type.getSimpleName());
  }

  private IllegalArgumentException fail(String why) {
    cause = why;
    return new IllegalArgumentException(why);
  }
}
