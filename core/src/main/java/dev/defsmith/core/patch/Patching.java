package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.patch.OperationParser.Parsed;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.Parallel;
import dev.defsmith.core.read.Replacements;
import dev.defsmith.core.read.Replacements.Replacement;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.read.XmlFile;
import dev.defsmith.core.read.XmlFile.Holds;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xpath.Document;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The defs of a load after all XML patches, with the record of what each operation did. */
public final class Patching {
  private final XmlContext context;
  private final IdentityHashMap<List<Element>, Parsed> parsed = new IdentityHashMap<>();
  private final Set<Source> patchFiles = new HashSet<>();
  private final List<OperationResult> results = new ArrayList<>();
  private final List<Change> changes;
  private final List<Failure> failures;
  private final List<Element> defs;
  private final List<Replacement> replaced;

  /**
   * Lets defs replace those of other mods, then runs all operations in order.
   *
   * @param earlier a run whose parsed operations serve again for the same files
   * @param done told of each file
   */
  public Patching(
      ModXml xml,
      OperationClasses classes,
      @Nullable Patching earlier,
      Consumer<XmlFile> done,
      XmlContext context) {
    this.context = context;
    Replacements start = Replacements.apply(xml.items(Holds.DEFS), context);
    this.replaced = start.made();
    List<XmlFile> files = xml.patchFiles();
    List<Parsed> all =
        Parallel.map(
            files,
            file -> {
              Parsed known = earlier == null ? null : earlier.parsed.get(file.items());
              return known != null ? known : OperationParser.parse(file.items(), context.dialect());
            });
    Document document = new Document(start.defs(), context.ids()::qualify);
    Runner runner = new Runner(document, context, classes);
    for (int i = 0; i < files.size(); i++) {
      parsed.put(files.get(i).items(), all.get(i));
      context.diagnostics().addAll(all.get(i).faults());
      for (Operation operation : all.get(i).operations()) {
        patchFiles.add(operation.xml().source());
        results.add(runner.runTopLevel(operation));
      }
      done.accept(files.get(i));
    }
    this.changes = runner.changes;
    this.failures = runner.failures;
    this.defs = document.defs();
  }

  /** Resolves inheritance, and reports the failed operations in the light of it. */
  public Inheritance inherit(@Nullable Inheritance earlier) {
    Inheritance inheritance = new Inheritance(defs, patchFiles, earlier, context);
    MissReport misses = new MissReport(inheritance, context);
    for (Failure failure : failures) {
      if (failure instanceof Failure.NoMatch none) {
        misses.report(none.operation(), none.miss());
      } else if (failure instanceof Failure.Known known) {
        context.diagnostics().add(known.diagnostic());
      }
    }
    context.absentGame().summary().ifPresent(context.diagnostics()::add);
    return inheritance;
  }

  /** One for each top-level operation, in order. */
  public List<OperationResult> results() {
    return Collections.unmodifiableList(results);
  }

  /** The defs that took another's place before any operation ran. */
  public List<Replacement> replaced() {
    return Collections.unmodifiableList(replaced);
  }

  /** Every edit that stayed, in order. */
  public List<Change> changes() {
    return Collections.unmodifiableList(changes);
  }
}
