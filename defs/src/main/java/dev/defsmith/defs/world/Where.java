package dev.defsmith.defs.world;

import dev.defsmith.core.link.SourceText;
import dev.defsmith.defs.expression.Expression;
import dev.defsmith.defs.expression.Term;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.FromText;
import org.jspecify.annotations.Nullable;

/** An expression that gives a cell, or a holder that stands for its cell. */
@DefDoc("An expression that gives a cell, or a unit that stands for its cell.")
public final class Where extends Expression {
  private @Nullable CellTerm term;
  private @Nullable HolderTerm holder;

  @FromText
  public Where(SourceText text) {
    super(text);
  }

  /** {@link Board#NOWHERE} if there is none. */
  public int cell(EffectArgs args) {
    return linked(term).cell(args);
  }

  /** The holder that it names, or null if it names a cell. */
  public @Nullable Holder holder(EffectArgs args) {
    return holder == null ? null : holder.holder(args);
  }

  @Override
  protected boolean accept(Term compiled) {
    term = compiled.as(CellTerm.class);
    holder = compiled.as(HolderTerm.class);
    return term != null;
  }

  @Override
  protected String type() {
    return CellTerm.TYPE;
  }
}
