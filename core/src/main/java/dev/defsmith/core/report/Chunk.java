package dev.defsmith.core.report;

import dev.defsmith.core.history.Field;
import dev.defsmith.core.history.History;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.patch.DefName;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xml.ResolvedDef;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Some defs with the history of each value, in the form that {@code report.js} reads. A subtree
 * that one author wrote alone has no history to tell, so it is written once for all its heirs.
 */
final class Chunk {
  private final Block out = new Block("chunk");
  private final History history;
  private final Map<Node, Integer> plainTrees = new LinkedHashMap<>();
  private List<Element> parents = List.of();

  private Chunk(History history) {
    this.history = history;
  }

  static byte[] of(List<ResolvedDef> defs, History history) {
    Chunk chunk = new Chunk(history);
    return chunk
        .out
        .rows(defs, chunk::def)
        .rows(chunk.plainTrees.keySet(), chunk::plainParts)
        .finish();
  }

  private void def(ResolvedDef def) {
    parents = history.parents(def);
    out.rows(parents, parent -> out.place(parent.origin()).word(DefName.ofParent(parent)));
    out.rows(history.predecessors(def), earlier -> out.place(earlier.origin()));
    out.place(def.element().origin());
    field(history.fields(def));
  }

  private void field(Field field) {
    Node node = field.node();
    out.word(Parts.name(node));
    write(field.source(), field.source().value());
    out.rows(
        field.isValue() ? field.earlier() : List.<Write>of(),
        write -> write(write, write.summary()));
    if (field.isPlain() && node instanceof Element element && element.hasElements()) {
      out.number(plainTrees.computeIfAbsent(node, tree -> plainTrees.size()));
    } else {
      out.rows(field.parts(), this::field);
    }
  }

  private void write(Write write, String value) {
    out.text(value)
        .number(write.kind() == Write.Kind.REMOVE ? 1 : 0)
        .place(write.node().roughOrigin())
        .word(write.operationClass())
        .number(parents.indexOf(write.holder()));
  }

  private void plainParts(Node holder) {
    for (Node part : Parts.of(holder)) {
      out.open().word(Parts.name(part)).number(part.roughOrigin().line()).text(Parts.value(part));
      plainParts(part);
      out.close();
    }
  }
}
