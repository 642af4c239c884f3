package dev.defsmith.core.type;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.schemas.export.Catalog;
import dev.defsmith.schemas.export.EditorXsd;
import dev.defsmith.schemas.export.Reference;
import dev.defsmith.schemas.export.StrictXsd;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The schemas and the reference for every class of a mod list. This loads all def classes. */
public final class SchemaExport {
  private final Types types;
  private final Map<Nested, List<ObjectType>> choices = new HashMap<>();
  private final Catalog catalog =
      new Catalog() {
        @Override
        public Map<String, Nested> defTypes() {
          Map<String, Nested> all = new LinkedHashMap<>();
          for (Types.DefType type : types.defTypes()) {
            all.put(type.fullName(), type.shape());
          }
          return all;
        }

        @Override
        public List<ObjectType> choices(Nested place) {
          return choices.computeIfAbsent(place, types::choices);
        }

        @Override
        public String fullName(ObjectType type) {
          return types.fullName(type.raw());
        }
      };

  public SchemaExport(Types types) {
    this.types = types;
  }

  /** For resolved defs, as {@code dump} prints them. */
  public String strictXsd() {
    return new StrictXsd(catalog).text();
  }

  /** For def and scenario files as they are written. It lets any patch file pass. */
  public String editorXsd() {
    return EditorXsd.of(catalog);
  }

  /** Every def type, class and field, in Markdown. */
  public String reference() {
    return Reference.of(catalog);
  }

  /** The faults of all classes that a def could hold, which the exports leave out. */
  public List<Diagnostic> faults() {
    Diagnostics faults = new Diagnostics();
    for (ObjectType type : Reachable.of(types).classes()) {
      faults.addAll(types.faults(type, new Source("", type.raw().getName()).origin()));
    }
    return faults.list();
  }
}
