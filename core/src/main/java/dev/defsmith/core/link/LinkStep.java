package dev.defsmith.core.link;

import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import java.util.List;

/**
 * Work on the defs as a whole, such as finding cycles or building tables. Each class of a mod that
 * implements this is made with its no-argument constructor and run once per load or reload, after
 * every {@link Linkable}. It must not change the defs, as a running game may share them.
 *
 * @param <P> the product, which {@link Defs#product} then gives by its class
 */
public interface LinkStep<P> {
  P link(Context context);

  /** What a step can ask. Following a reference to a def that failed ends the step silently. */
  interface Context {
    /** The defs that were bound, without products. */
    Defs defs();

    /** The product of another step, which runs now if it has not yet. */
    <Q> Q product(Class<? extends LinkStep<Q>> step);

    /** Every concrete class of the active mods that extends {@code base}, in load order. */
    <T> List<Class<? extends T>> classes(Class<T> base);

    /** The file of a mod's class, to report a fault in it. */
    Origin origin(Class<?> type);

    void report(Diagnostic diagnostic);
  }
}
