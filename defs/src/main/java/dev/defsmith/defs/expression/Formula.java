package dev.defsmith.defs.expression;

import com.google.common.primitives.Doubles;
import dev.defsmith.core.link.SourceText;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.FromText;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** An expression that gives a number. */
@DefDoc("An expression that gives a number, such as 5, 2d6 or %.mobility * 0.2.")
public final class Formula extends Expression implements NumberTerm {
  private @Nullable NumberTerm term;
  private double constant = Double.NaN;

  @FromText
  public Formula(SourceText text) {
    super(text);
  }

  /**
   * The value, which is finite.
   *
   * @throws ExpressionFault if there is none
   */
  @Override
  public double number(Frame frame) {
    return Double.isNaN(constant) ? place().finite(linked(term).number(frame)) : constant;
  }

  /** The value, if it is known at load. */
  public OptionalDouble constant() {
    return Double.isNaN(constant) ? OptionalDouble.empty() : OptionalDouble.of(constant);
  }

  /** As {@link #constant}, for paths that must not allocate. */
  public double constantOr(double otherwise) {
    return Double.isNaN(constant) ? otherwise : constant;
  }

  /** The root of the compiled tree; empty if the text had a fault. */
  public Optional<NumberTerm> term() {
    return Optional.ofNullable(term);
  }

  @Override
  protected boolean accept(Term compiled) {
    term = compiled.as(NumberTerm.class);
    constant = term instanceof Constant known ? known.value() : Double.NaN;
    return term != null;
  }

  @Override
  public String type() {
    return TYPE;
  }

  /** The number, if the text is nothing else. Unlike its constant, that is known before linking. */
  public double literalOr(double otherwise) {
    return Objects.requireNonNullElse(Doubles.tryParse(toString()), otherwise);
  }
}
