package dev.defsmith.defs.world;

import dev.defsmith.core.link.SourceText;
import dev.defsmith.defs.expression.Expression;
import dev.defsmith.defs.expression.Term;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.FromText;
import org.jspecify.annotations.Nullable;

/** An expression that gives a unit or another holder. */
@DefDoc("An expression that gives a unit, such as source or occupant(where).")
public final class Who extends Expression {
  private @Nullable HolderTerm term;

  @FromText
  public Who(SourceText text) {
    super(text);
  }

  /** Null if there is none. */
  public @Nullable Holder holder(EffectArgs args) {
    return linked(term).holder(args);
  }

  /**
   * @throws dev.defsmith.defs.expression.ExpressionFault if there is no holder of that class
   */
  public <H extends Holder> H require(EffectArgs args, Class<H> type) {
    Holder holder = linked(term).require(args, place());
    if (!type.isInstance(holder)) {
      throw place().fault(holder + " is no " + type.getSimpleName());
    }
    return type.cast(holder);
  }

  @Override
  protected boolean accept(Term compiled) {
    term = compiled.as(HolderTerm.class);
    return term != null;
  }

  @Override
  protected String type() {
    return HolderTerm.TYPE;
  }
}
