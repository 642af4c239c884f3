package dev.defsmith.tools.command;

import dev.defsmith.core.Prepared;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.ManifestSchema;
import dev.defsmith.core.rules.Rules;
import dev.defsmith.core.type.SchemaExport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Write XSDs for editors and a reference of the def types, with those of the mods' JARs.",
    footer = "  defsmith schema mods --out schemas")
final class SchemaCommand extends LoadingCommand {
  @Parameters(paramLabel = "PATH", description = PATHS)
  List<Path> paths = new ArrayList<>();

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FOLDER",
      description = "Where to write; otherwise ./schemas.")
  Path folder = Path.of("schemas");

  @Override
  int run() throws IOException {
    Diagnostics diagnostics = new Diagnostics();
    if (rimworld == null) {
      Prepared prepared = prepare(loader(paths));
      SchemaExport export = new SchemaExport(prepared.binding().types());
      write("defs.xsd", export.editorXsd(), "def and scenario files, for editors");
      write("defs-strict.xsd", export.strictXsd(), "resolved defs, as the loader checks them");
      write("reference.md", export.reference(), "every def type, class and field");
      diagnostics.addAll(prepared.diagnostics());
      diagnostics.addAll(export.faults());
    }
    write("patches.xsd", PatchSchema.text(), "patch files");
    write("rules.xsd", Rules.schema(), "rule files");
    write("manifests.xsd", ManifestSchema.text(), "About.xml, LoadFolders.xml and ModsConfig.xml");
    return reportAside(diagnostics.list());
  }

  private void write(String name, String text, String purpose) throws IOException {
    Path file = Files.createDirectories(folder).resolve(name);
    Files.writeString(file, text);
    out().line("Wrote " + file + ": " + purpose);
  }
}
