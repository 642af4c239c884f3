package dev.defsmith.core.query;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xpath.Match;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a query gave.
 *
 * @param hint if there are no rows, the likely slip; otherwise empty
 */
public record Answer(List<Row> rows, String hint) {

  /**
   * One item of the result.
   *
   * @param def the def that holds the node, or null for a calculated value
   * @param path the XPath from the def to the node
   * @param cells for each column, what it gave for this item
   */
  public record Row(@Nullable ResolvedDef def, String path, Match match, List<List<String>> cells) {

    /** The text of a plain value, or else the XML on one line. */
    public String value() {
      Node node = match.node();
      return node == null ? match.text() : Parts.content(node);
    }

    /** Where the value was written, which may be in a parent or a patch. */
    public Optional<Origin> origin() {
      return Optional.ofNullable(match.node()).map(node -> Write.carrier(node).origin());
    }
  }
}
