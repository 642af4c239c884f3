package dev.defsmith.defs.world;

import dev.defsmith.core.link.SourceText;
import dev.defsmith.defs.expression.Expression;
import dev.defsmith.defs.expression.Term;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.FromText;
import org.jspecify.annotations.Nullable;

/** An expression that gives what a targeting step picked. */
@DefDoc("The name of a targeting step.")
public final class Group extends Expression {
  private @Nullable GroupTerm term;

  @FromText
  public Group(SourceText text) {
    super(text);
  }

  public Selection group(EffectArgs args) {
    return linked(term).group(args);
  }

  @Override
  protected boolean accept(Term compiled) {
    term = compiled.as(GroupTerm.class);
    return term != null;
  }

  @Override
  protected String type() {
    return "the name of a targeting step";
  }
}
