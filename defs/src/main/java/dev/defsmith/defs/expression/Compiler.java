package dev.defsmith.defs.expression;

import com.google.common.base.CaseFormat;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Resolution;
import dev.defsmith.schemas.DefRef;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;

/** Resolves the names of one expression and checks its types. It stops at the first fault. */
final class Compiler {
  /** Ends the compilation after a fault that the loader has reported. */
  static final class Reported extends RuntimeException {
    Reported() {
      super(null, null, false, false);
    }
  }

  final Place place;
  final Scope scope;
  final Link link;
  final Set<DefRef<?>> reads = new LinkedHashSet<>();
  boolean polls;
  boolean drifts;

  Compiler(Place place, Scope scope, Link link) {
    this.place = place;
    this.scope = scope;
    this.link = link;
  }

  <T extends Term> T convert(Syntax syntax, Class<T> type, String typeInWords) {
    Term term = compile(syntax);
    T converted = term.as(type);
    if (converted == null) {
      throw mismatch(syntax.offset(), typeInWords, term);
    }
    return converted;
  }

  ExpressionFault mismatch(int offset, String wanted, Term found) {
    String help = "";
    if (wanted.equals(TruthTerm.TYPE) && found instanceof NumberTerm) {
      help = "compare it, as in x > 0";
    } else if (wanted.equals(NumberTerm.TYPE) && found instanceof TruthTerm) {
      help = "write if(condition, 1, 0)";
    }
    return place
        .at(offset)
        .fault(
            ExpressionCode.EXPRESSION_TYPE,
            "expected " + wanted + ", but this is " + found.type(),
            help);
  }

  Term compile(Syntax syntax) {
    if (syntax instanceof Syntax.Literal literal) {
      return new NumberTerm.Constant(literal.value());
    } else if (syntax instanceof Syntax.Name name) {
      return name(name.text(), name.offset());
    } else if (syntax instanceof Syntax.Member member) {
      return member(compile(member.target()), member.name(), member.offset());
    }
    Syntax.Application application = (Syntax.Application) syntax;
    Call call = new Call(this, application);
    Term term = Operators.compile(application.function(), call);
    if (term == null) {
      ExpressionFunction function = function(application.function(), call.place());
      polls |= function.polls();
      term = function.compile(call);
    }
    call.finish();
    return term;
  }

  <T> T require(Resolution<T> resolution, Place at) {
    return resolution.value().or(() -> resolution.orReport(at.origin())).orElseThrow(Reported::new);
  }

  private Term name(String text, int offset) {
    int dot = text.indexOf('.');
    String name = dot < 0 ? text : text.substring(0, dot);
    Term term = scope.find(name);
    if (term == null) {
      term = Operators.truth(name);
    }
    if (term == null) {
      throw place
          .at(offset)
          .fault(
              ExpressionCode.EXPRESSION_NAME,
              "there is no variable " + name + " here",
              variableHelp(name, offset));
    }
    return dot < 0 ? term : member(term, text.substring(dot + 1), offset + dot + 1);
  }

  private String variableHelp(String name, int offset) {
    Term subject = scope.find("%");
    if (name.contains("-") && scope.find(name.substring(0, name.indexOf('-'))) != null) {
      return "a hyphen between letters is part of a name; put blanks around a minus";
    } else if (subject != null && subject.hasMember(name, new Site(this, offset))) {
      return "did you mean %." + name + "?";
    }
    return Suggestions.didYouMean(name, scope.names())
        .orElse(
            scope.names().isEmpty()
                ? "only numbers and functions can be used here"
                : "the variables are " + String.join(", ", new TreeSet<>(scope.names())));
  }

  private Term member(Term target, String name, int offset) {
    Term member = target.member(name, new Site(this, offset));
    if (member == null) {
      throw place
          .at(offset)
          .fault(ExpressionCode.EXPRESSION_NAME, target.type() + " has no ." + name, "");
    }
    return member;
  }

  private ExpressionFunction function(String name, Place at) {
    Resolution<Class<? extends ExpressionFunction>> found =
        link.findClass(ExpressionFunction.class, pascalCase(name));
    if (found.value().isEmpty() && !found.isAmbiguous()) {
      Set<String> known = new TreeSet<>(Operators.FUNCTIONS);
      link.classes(ExpressionFunction.class)
          .forEach(
              type ->
                  known.add(
                      CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, type.getSimpleName())));
      if (!known.contains(name)) {
        throw at.fault(
            ExpressionCode.EXPRESSION_NAME,
            "there is no function " + name,
            Suggestions.didYouMean(name, known)
                .orElse("the functions are " + String.join(", ", known)));
      }
    }
    Class<? extends ExpressionFunction> type = require(found, at);
    try {
      return type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw at.fault(
          ExpressionCode.EXPRESSION_NAME,
          "the function " + type.getName() + " cannot be created: " + e,
          "make the class public, with a public constructor that takes nothing");
    }
  }

  /** Changes the part after the last dot: {@code Mod.max-health} gives {@code Mod.MaxHealth}. */
  static String pascalCase(String name) {
    int start = name.lastIndexOf('.') + 1;
    StringBuilder result = new StringBuilder(name.substring(0, start));
    for (int i = start; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c != '-') {
        result.append(i == start || name.charAt(i - 1) == '-' ? Character.toUpperCase(c) : c);
      }
    }
    return result.toString();
  }
}
