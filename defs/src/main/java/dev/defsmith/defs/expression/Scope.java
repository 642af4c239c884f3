package dev.defsmith.defs.expression;

import dev.defsmith.core.link.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one expression may name and do. */
public final class Scope {
  private final Map<String, Term> variables = new HashMap<>();

  /** What lies below the variables, the latest first. */
  private List<Map<String, ? extends Term>> layers = List.of();

  private @Nullable String rollBan;
  private int slots;

  private Scope() {}

  static Scope of(Expression expression, Link link) {
    Scope scope = new Scope();
    List<Object> enclosing = link.enclosing();
    for (int i = enclosing.size() - 1; i >= 0; i--) {
      if (enclosing.get(i) instanceof Scoped scoped) {
        scoped.declare(scope, i == 0 ? expression : enclosing.get(i - 1));
      }
    }
    Variables own = link.field().map(field -> field.getAnnotation(Variables.class)).orElse(null);
    for (int i = 0; own != null && i < own.value().length; i++) {
      scope.define(own.value()[i], new NumberTerm.Slot(i));
    }
    return scope;
  }

  /** Adds a variable, which hides an outer one of that name. */
  public void define(String name, Term term) {
    variables.put(name, term);
  }

  /**
   * Adds variables as {@link #define} does, from a view that is asked only for the names in use.
   */
  public void defineAll(Map<String, ? extends Term> view) {
    layers = new ArrayList<>(layers);
    layers.addAll(0, List.of(view, Map.copyOf(variables)));
    variables.clear();
  }

  public @Nullable Term find(String name) {
    Term term = variables.get(name);
    for (int i = 0; term == null && i < layers.size(); i++) {
      term = layers.get(i).get(name);
    }
    return term;
  }

  /** Counts from 0, so that nested objects can number their variables in one row. */
  public int nextSlot() {
    return slots++;
  }

  /** Makes dice an error here; {@code what} names the place, as in "a held effect". */
  public void forbidRolls(String what) {
    rollBan = what;
  }

  @Nullable String rollBan() {
    return rollBan;
  }

  Set<String> names() {
    Set<String> names = new HashSet<>(variables.keySet());
    layers.forEach(layer -> names.addAll(layer.keySet()));
    return names;
  }
}
