package dev.defsmith.defs.expression;

import com.google.common.primitives.Ints;
import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.core.link.SourceText;
import dev.defsmith.schemas.DefRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A field whose text is compiled at load. Each subclass accepts one type of value. Its variables
 * come from the {@link Scoped} objects around it and from {@link Variables} on its field.
 */
public abstract class Expression implements Linkable {
  private Place place;
  private List<DefRef<?>> reads = List.of();
  private boolean polls;
  private boolean drifts;

  protected Expression(SourceText text) {
    this.place = new Place(text, 0, "");
  }

  /** Keeps the compiled term and returns true, if it is of the right type. */
  protected abstract boolean accept(Term term);

  /** The accepted type in words. */
  protected abstract String type();

  @Override
  public final void link(Link link) {
    place = new Place(place.text(), 0, link.def().id());
    Integer plain = Ints.tryParse(toString());
    if (plain != null && accept(new NumberTerm.Constant(plain))) {
      return;
    }
    Compiler compiler = new Compiler(place, Scope.of(this, link), link);
    try {
      Term term = compiler.compile(Parser.parse(place, compiler.scope));
      if (!accept(term)) {
        throw compiler.mismatch(0, type(), term);
      }
      reads = List.copyOf(compiler.reads);
      polls = compiler.polls;
      drifts = compiler.drifts;
    } catch (ExpressionFault fault) {
      link.report(fault.diagnostic());
    } catch (Compiler.Reported reported) {
      // The loader has said why the name is unknown.
    }
  }

  /** The subject's stats, tags and modifiers on which the value depends. */
  public final List<DefRef<?>> reads() {
    return reads;
  }

  /** Whether the value can change although nothing in {@link #reads} does. */
  public final boolean polls() {
    return polls;
  }

  /** Whether something in {@link #reads} changes as time passes, as a decaying pool does. */
  public final boolean drifts() {
    return drifts;
  }

  public final Place place() {
    return place;
  }

  /** The term that {@link #accept} kept, which exists once the content has loaded. */
  protected final <T> T linked(@Nullable T term) {
    if (term == null) {
      throw new IllegalStateException("the expression " + this + " is not linked");
    }
    return term;
  }

  @Override
  public final String toString() {
    return place.text().text();
  }
}
