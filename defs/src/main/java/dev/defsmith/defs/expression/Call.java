package dev.defsmith.defs.expression;

import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.List;

/**
 * A call that is being compiled. A function takes its arguments in order, and thereby checks them.
 */
public final class Call extends Site {
  private final Syntax.Application syntax;
  private int taken;

  Call(Compiler compiler, Syntax.Application syntax) {
    super(compiler, syntax.offset());
    this.syntax = syntax;
  }

  /** How many arguments have not been taken. */
  public int remaining() {
    return syntax.arguments().size() - taken;
  }

  public NumberTerm number() {
    return next(NumberTerm.class, NumberTerm.TYPE);
  }

  public TruthTerm truth() {
    return next(TruthTerm.class, TruthTerm.TYPE);
  }

  public <T extends Term> T next(Class<T> type, String typeInWords) {
    return compiler.convert(take(typeInWords), type, typeInWords);
  }

  /** The next argument, which names a def of that type. */
  public <T extends Def> DefRef<T> def(Class<T> type) {
    Syntax.Name name = name();
    return new Site(compiler, name.offset()).def(type, name.text());
  }

  /** The next argument, which names a def of one or more of those types. */
  public List<DefRef<?>> defs(List<Class<? extends Def>> types) {
    Syntax.Name name = name();
    Site site = new Site(compiler, name.offset());
    List<DefRef<?>> found = new ArrayList<>();
    for (Class<? extends Def> type : types) {
      site.findDef(type, name.text()).ifPresent(found::add);
    }
    return found.isEmpty() ? List.of(site.def(types.get(0), name.text())) : found;
  }

  Term any() {
    return next(Term.class, "a value");
  }

  void finish() {
    if (remaining() > 0) {
      throw place()
          .at(syntax.arguments().get(taken).offset())
          .fault(
              ExpressionCode.EXPRESSION_TYPE,
              syntax.function()
                  + " takes "
                  + taken
                  + (taken == 1 ? " argument" : " arguments")
                  + ", not "
                  + syntax.arguments().size(),
              "");
    }
  }

  private Syntax.Name name() {
    Syntax argument = take("the id of a def");
    if (argument instanceof Syntax.Name name) {
      return name;
    }
    throw place()
        .at(argument.offset())
        .fault(ExpressionCode.EXPRESSION_TYPE, "expected the id of a def", "");
  }

  private Syntax take(String wanted) {
    if (remaining() == 0) {
      throw place()
          .fault(
              ExpressionCode.EXPRESSION_TYPE,
              syntax.function() + " needs " + wanted + " as argument " + (taken + 1),
              "");
    }
    return syntax.arguments().get(taken++);
  }
}
