package dev.defsmith.tools.command;

import com.google.common.io.MoreFiles;
import dev.defsmith.core.Prepared;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModPackage;
import dev.defsmith.tools.output.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Validate a mod and write it to a zip that players drop into their mods folder.",
    footer = "  defsmith pack mods/Alchemy mods/Herbs --out Alchemy.zip")
final class PackCommand extends LoadingCommand {
  @Parameters(index = "0", paramLabel = "MOD", description = "The mod's folder.")
  Path folder = Path.of("");

  @Parameters(index = "1..*", paramLabel = "PATH", description = "The mods that it needs.")
  List<Path> others = new ArrayList<>();

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "The zip to write; otherwise ID-VERSION.zip.")
  @Nullable Path target;

  @Override
  int run() throws IOException {
    if (!Files.isDirectory(folder)) {
      throw wrongUsage(folder + " is not a folder");
    }
    List<Path> paths = new ArrayList<>(List.of(folder));
    paths.addAll(others);
    Prepared prepared = prepare(loader(paths));
    Diagnostics diagnostics = new Diagnostics();
    diagnostics.addAll(prepared.diagnostics());
    ModPackage mod = ModPackage.of(folder, diagnostics);
    if (reportAside(diagnostics.list()) != Cli.OK) {
      err().line("Nothing was packed.");
      return Cli.CONTENT_ERRORS;
    }
    String version = prepared.mods().find(mod.id()).map(Mod::version).orElse("");
    String name = mod.id() + (version.isEmpty() ? "" : "-" + version);
    Path zip =
        target != null
            ? target
            : Path.of(name.replaceAll("[^\\p{L}\\p{M}\\p{N}._+-]", "_") + ".zip");
    if (!zip.toString().endsWith(".zip")) {
      throw wrongUsage(zip + " would not load as a mod: its name must end in .zip");
    } else if (Files.exists(zip)) {
      throw wrongUsage(zip + " already exists; delete it, or name another file with --out");
    }
    MoreFiles.createParentDirectories(zip);
    mod.write(zip);
    out().line("Packed " + Words.count(mod.size(), "file") + " into " + zip);
    return Cli.OK;
  }
}
