package dev.defsmith.core.query;

import com.google.common.collect.Sets;
import dev.defsmith.core.diagnostic.Suggestions;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xpath.Evaluator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds a misspelt name in an expression. For one thread. */
public final class Spelling {
  /** A name that no def has, and one like it that some def has. */
  public record Slip(String typed, String meant) {}

  private final Iterator<ResolvedDef> unread;
  private final Set<String> known = Sets.newHashSet("Defs");

  public Spelling(List<ResolvedDef> defs) {
    unread = defs.iterator();
  }

  /** Reads no more defs than it must, as most names are right. */
  private boolean isKnown(String name) {
    while (!known.contains(name) && unread.hasNext()) {
      collect(unread.next().element());
    }
    return known.contains(name);
  }

  private void collect(Node node) {
    known.add(Parts.name(node));
    Parts.of(node).forEach(this::collect);
  }

  public Optional<Slip> find(Evaluator.Formula formula) {
    return formula.names().stream()
        .filter(name -> !isKnown(name))
        .flatMap(
            name -> Suggestions.closest(name, known).map(near -> new Slip(name, near)).stream())
        .findFirst();
  }
}
