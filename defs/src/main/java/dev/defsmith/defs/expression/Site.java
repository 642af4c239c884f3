package dev.defsmith.defs.expression;

import dev.defsmith.core.link.Resolution;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;
import java.util.Optional;

/** A name or call that is being compiled: what it can look up, and what it must declare. */
public class Site {
  final Compiler compiler;
  private final Place place;

  Site(Compiler compiler, int offset) {
    this.compiler = compiler;
    this.place = compiler.place.at(offset);
  }

  /** The only part of a site that a term may keep. */
  public final Place place() {
    return place;
  }

  /** Declares that the value changes with this stat, tag or modifier of the subject. */
  public final void reads(DefRef<?> ref) {
    compiler.reads.add(ref);
  }

  /** Declares that the value can change at any time. */
  public final void polls() {
    compiler.polls = true;
  }

  /** Declares that something which it {@link #reads} also changes as time passes. */
  public final void drifts() {
    compiler.drifts = true;
  }

  /** Declares that it draws random numbers, which is an error in some places. */
  public final void rolls() {
    String ban = compiler.scope.rollBan();
    if (ban != null) {
      throw place.fault(
          ExpressionCode.EXPRESSION_ROLL,
          ban + " cannot roll, as it is computed again and again",
          "roll once in the Default of a parameter, and use the parameter here");
    }
    polls();
  }

  /** A variable of the scope, such as {@code %}. */
  public final <T extends Term> T variable(String name, Class<T> type, String typeInWords) {
    return compiler.convert(new Syntax.Name(name, place.offset()), type, typeInWords);
  }

  /** A def by a name such as {@code MaxHealth}, {@code maxHealth} or {@code max-health}. */
  public final <T extends Def> Optional<DefRef<T>> findDef(Class<T> type, String name) {
    Resolution<DefRef<T>> found = resolve(type, name);
    return found.isAmbiguous() ? Optional.of(def(type, name)) : found.value();
  }

  /** As {@link #findDef}, but a miss is an error. */
  public final <T extends Def> DefRef<T> def(Class<T> type, String name) {
    return compiler.require(resolve(type, name), place);
  }

  private <T extends Def> Resolution<DefRef<T>> resolve(Class<T> type, String name) {
    Resolution<DefRef<T>> pascal = compiler.link.findDef(type, Compiler.pascalCase(name));
    if (pascal.value().isPresent()) {
      return pascal;
    }
    Resolution<DefRef<T>> exact = compiler.link.findDef(type, name);
    return exact.value().isPresent() ? exact : pascal;
  }
}
