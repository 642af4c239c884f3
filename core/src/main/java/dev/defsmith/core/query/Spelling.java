package dev.defsmith.core.query;

import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xpath.Evaluator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Finds the slip in an expression that selects nothing. For one thread. */
public final class Spelling {
  /** A name that no def has, and one like it that some def has. */
  public record Slip(String typed, String meant) {}

  private final Supplier<Set<String>> known;

  public Spelling(List<ResolvedDef> defs) {
    known =
        Suppliers.memoize(
            () -> {
              Set<String> names = Sets.newHashSet("Defs");
              defs.forEach(def -> collect(def.element(), names));
              return names;
            });
  }

  private static void collect(Node node, Set<String> names) {
    names.add(Parts.name(node));
    Parts.of(node).forEach(part -> collect(part, names));
  }

  public Optional<Slip> find(Evaluator.Formula formula) {
    return formula.names().stream()
        .filter(name -> !known.get().contains(name))
        .flatMap(
            name ->
                Suggestions.closest(name, known.get()).map(near -> new Slip(name, near)).stream())
        .findFirst();
  }
}
