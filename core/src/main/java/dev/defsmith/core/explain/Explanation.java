package dev.defsmith.core.explain;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.List;
import java.util.Optional;

/**
 * One def with the reason for each of its values.
 *
 * @param def for a def that is only a parent, what it holds itself after patches
 * @param parents nearest first
 * @param predecessors the defs that it replaced as a whole, latest first
 * @param values in the order of the def
 */
public record Explanation(
    ResolvedDef def,
    List<Element> parents,
    List<Element> predecessors,
    List<Value> values,
    List<Referrer> referrers) {

  /** One value, at an XPath from the def. */
  public sealed interface Value {
    String path();
  }

  /**
   * A value that XML sets, or that a patch or a list item has removed.
   *
   * @param earlier what it took the place of, latest first
   */
  public record Written(String path, Write source, List<Write> earlier) implements Value {}

  /**
   * A field that no XML sets.
   *
   * @param declaredBy the full Java name of the class that gives the default
   */
  public record Default(String path, String value, String declaredBy) implements Value {}

  /**
   * A place in another def that names this one.
   *
   * @param path where in that def; empty if a default names it
   */
  public record Referrer(Element def, String path, Origin origin) {}

  /** The parent through which a write reaches this def, if it was not made in the def itself. */
  public Optional<Element> parentOf(Write write) {
    return parents.stream().filter(parent -> parent == write.holder()).findFirst();
  }
}
