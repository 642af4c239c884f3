package dev.defsmith.defs.expression;

import dev.defsmith.core.link.SourceText;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.FromText;
import org.jspecify.annotations.Nullable;

/** An expression that is true or false. */
@DefDoc("An expression that is true or false, such as has(Stunned) or %.health > 0.")
public final class Condition extends Expression {
  private @Nullable TruthTerm term;

  @FromText
  public Condition(SourceText text) {
    super(text);
  }

  /**
   * @throws ExpressionFault if it has no value
   */
  public boolean test(Frame frame) {
    return linked(term).test(frame);
  }

  @Override
  protected boolean accept(Term compiled) {
    term = compiled.as(TruthTerm.class);
    return term != null;
  }

  @Override
  protected String type() {
    return TruthTerm.TYPE;
  }
}
