package dev.defsmith.core.bind;

import dev.defsmith.core.code.ModClass;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.link.LinkStep;
import dev.defsmith.core.type.Types;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs the link steps of all mods, each once. */
final class Steps implements LinkStep.Context {
  private final Types types;
  private final Defs defs;
  private final List<Fault> faults;
  private final Map<Class<?>, Optional<Object>> products = new LinkedHashMap<>();
  private final Set<Class<?>> running = new HashSet<>();
  private boolean hasErrors;

  /**
   * @param hasErrors whether a fault is known, of which an exception would be only an effect
   */
  Steps(Types types, Defs defs, boolean hasErrors, List<Fault> faults) {
    this.types = types;
    this.defs = defs;
    this.hasErrors = hasErrors;
    this.faults = faults;
  }

  /** The products of the steps that ran to their end. */
  List<Object> run() {
    for (Class<?> step : types.classes(LinkStep.class)) {
      run(step);
    }
    return products.values().stream().flatMap(Optional::stream).toList();
  }

  private Optional<Object> run(Class<?> step) {
    Optional<Object> product = products.get(step);
    if (product != null) {
      return product;
    } else if (!running.add(step)) {
      throw new IllegalStateException(step.getName() + " needs its own product");
    }
    product = Optional.empty();
    try {
      Constructor<?> constructor = step.getDeclaredConstructor();
      constructor.setAccessible(true);
      product = Optional.ofNullable(((LinkStep<?>) constructor.newInstance()).link(this));
    } catch (Throwable e) {
      Throwable cause = e instanceof InvocationTargetException call ? call.getTargetException() : e;
      Fault fault = Fault.thrown(cause, step, origin(step), null);
      if (!hasErrors) {
        report(fault.diagnostic());
      }
    }
    products.put(step, product);
    return product;
  }

  @Override
  public Defs defs() {
    return defs;
  }

  @Override
  @SuppressWarnings("unchecked") // The step's type argument is that of its product.
  public <Q> Q product(Class<? extends LinkStep<Q>> step) {
    return (Q) run(step).orElseThrow();
  }

  @Override
  public <T> List<Class<? extends T>> classes(Class<T> base) {
    return types.classes(base);
  }

  @Override
  public Origin origin(Class<?> type) {
    return types.owner(type).map(ModClass::origin).orElse(Binder.NOWHERE);
  }

  @Override
  public void report(Diagnostic diagnostic) {
    hasErrors |= diagnostic.isError();
    faults.add(new Fault(diagnostic, null, null));
  }
}
