package dev.defsmith.schemas.model;

import static java.util.Objects.requireNonNull;

import jakarta.xml.bind.annotation.adapters.XmlAdapter;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A value that is written as another: one with a JAXB adapter, or an optional one. */
public record Converted(Shape inner, XmlAdapter<Object, Object> adapter) implements Shape {
  /** The shape of an {@code Optional} or one of its primitive kin. */
  static Converted optional(Class<?> type, Shape inner) {
    return new Converted(inner, new Present(type));
  }

  /** The value for what the XML gave. Adapters need not be safe for threads. */
  public Object unmarshal(Object written) throws Exception {
    if (adapter instanceof Present) {
      return adapter.unmarshal(written);
    }
    synchronized (adapter) {
      return requireNonNull(adapter.unmarshal(written), "the adapter returned null");
    }
  }

  /** What to write for a value, or null to leave it out. */
  public @Nullable Object marshal(Object value) {
    synchronized (adapter) {
      try {
        return adapter.marshal(value);
      } catch (Exception e) {
        throw new IllegalArgumentException("the adapter cannot write " + value, e);
      }
    }
  }

  @Override
  public Shape written() {
    return inner.written();
  }

  @Override
  public String describe() {
    return inner.describe();
  }

  private static final class Present extends XmlAdapter<Object, Object> {
    private final Class<?> type;

    Present(Class<?> type) {
      this.type = type;
    }

    @Override
    public Object unmarshal(Object value) {
      if (type == OptionalInt.class) {
        return OptionalInt.of((int) value);
      } else if (type == OptionalLong.class) {
        return OptionalLong.of((long) value);
      }
      return type == OptionalDouble.class ? OptionalDouble.of((double) value) : Optional.of(value);
    }

    @Override
    public @Nullable Object marshal(Object value) {
      if (value instanceof OptionalInt number) {
        return number.isPresent() ? number.getAsInt() : null;
      } else if (value instanceof OptionalLong number) {
        return number.isPresent() ? number.getAsLong() : null;
      } else if (value instanceof OptionalDouble number) {
        return number.isPresent() ? number.getAsDouble() : null;
      }
      return ((Optional<?>) value).orElse(null);
    }
  }
}
