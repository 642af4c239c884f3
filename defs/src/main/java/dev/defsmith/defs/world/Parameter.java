package dev.defsmith.defs.world;

import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.defs.expression.NumberTerm;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.defs.expression.Place;
import dev.defsmith.defs.expression.Scope;
import dev.defsmith.defs.expression.TruthTerm;
import dev.defsmith.defs.expression.Value;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefPattern;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that each user of a def can choose. An editor can build a form from these. */
@DefDoc("A value that whoever applies or grants the def can set. It is computed once and kept.")
public record Parameter(
    @DefDoc("Its name in expressions.")
        @XmlAttribute
        @DefRequired
        @DefPattern("[\\p{L}_][\\p{L}\\p{M}\\d_]*")
        String name,
    @DefDoc("What it holds.") @XmlAttribute @DefDefault("Number") Type type,
    @DefDoc("Its value if none is given. It may roll dice, and read earlier parameters.")
        @XmlAttribute(name = "Default")
        @DefRequired
        Value initial,
    @DefDoc("The lowest value.") @XmlAttribute OptionalDouble min,
    @DefDoc("The highest value.") @XmlAttribute OptionalDouble max,
    @DefDoc("What it means, for an editor to show.") @XmlAttribute @DefDefault("")
        String description)
    implements Linkable {

  public enum Type {
    NUMBER,
    INTEGER,
    BOOLEAN
  }

  @Override
  public void link(Link link) {
    check(initial, link);
  }

  /** Checks the names, types and constant values of arguments, at load. */
  public static void check(
      List<Parameter> parameters, Map<String, Value> arguments, String def, Link link) {
    List<String> names = parameters.stream().map(Parameter::name).toList();
    arguments.forEach(
        (name, value) -> {
          if (names.contains(name)) {
            parameters.get(names.indexOf(name)).check(value, link);
          } else {
            String all =
                names.isEmpty()
                    ? "it has no parameters"
                    : "its parameters are " + String.join(", ", names);
            link.report(
                RuleCode.BAD_ARGUMENT
                    .error(value.place().origin(), def + " has no parameter " + name)
                    .withHelp(
                        Suggestions.closest(name, names)
                            .map(near -> "did you mean <" + near + ">?")
                            .orElse(all)));
          }
        });
  }

  /** Defines the parameters that stand before {@code child}, each read through its term. */
  public static void declare(
      List<Parameter> parameters, Scope scope, Object child, Supplier<NumberTerm> nextTerm) {
    for (Parameter parameter : parameters) {
      if (parameter == child) {
        return;
      }
      NumberTerm number = nextTerm.get();
      scope.define(
          parameter.name,
          parameter.type == Type.BOOLEAN ? (TruthTerm) frame -> number.number(frame) != 0 : number);
    }
  }

  /**
   * The argument's value for the caller, or else the default's for the callee.
   *
   * @throws dev.defsmith.defs.expression.ExpressionFault if it is out of bounds
   */
  public double value(Map<String, Value> arguments, EffectArgs caller, EffectArgs callee) {
    Value given = arguments.get(name);
    double value = given != null ? given.number(caller) : initial.number(callee);
    String fault = fault(value);
    if (fault != null) {
      Place place = (given != null ? given : initial).place();
      throw place.fault(
          RuleCode.BAD_ARGUMENT, fault + " in " + place.def(), "limit it with clamp() or round()");
    }
    return value;
  }

  private void check(Value value, Link link) {
    String fault = value.constant().isPresent() ? fault(value.constant().getAsDouble()) : null;
    if (type == Type.BOOLEAN ? value.isNumber() : value.isCondition()) {
      fault = name + " must be " + (type == Type.BOOLEAN ? "true or false" : "a number");
    }
    if (fault != null) {
      link.report(RuleCode.BAD_ARGUMENT.error(value.place().origin(), fault));
    }
  }

  private @Nullable String fault(double value) {
    String wanted;
    if (min.isPresent() && value < min.getAsDouble()) {
      wanted = "at least " + Numbers.format(min.getAsDouble());
    } else if (max.isPresent() && value > max.getAsDouble()) {
      wanted = "at most " + Numbers.format(max.getAsDouble());
    } else if (type == Type.INTEGER && Numbers.compare(value, Math.rint(value)) != 0) {
      wanted = "a whole number";
    } else {
      return null;
    }
    return name + " must be " + wanted + ", not " + Numbers.format(value);
  }
}
