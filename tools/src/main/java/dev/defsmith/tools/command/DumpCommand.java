package dev.defsmith.tools.command;

import dev.defsmith.core.Prepared;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xml.XmlWriter;
import dev.defsmith.tools.output.Json;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    description = "Print every def as it is after patches and inheritance.",
    footer = "  defsmith dump mods > resolved.xml")
final class DumpCommand extends ViewCommand<Prepared> {
  @Override
  View<Prepared> load() {
    return View.of(prepare(loader(paths)));
  }

  @Override
  void print(Prepared prepared) throws IOException {
    XmlWriter.writeDefs(defs(prepared).stream().map(ResolvedDef::element).toList(), out().stream());
  }

  private static List<ResolvedDef> defs(Prepared prepared) {
    return prepared.resolvedDefs().stream().filter(ResolvedDef::isReadable).toList();
  }

  @Override
  Json json(Prepared prepared) {
    return new Json()
        .with(
            "defs",
            defs(prepared),
            def -> Json.of(def).with("xml", XmlWriter.toXml(def.element())));
  }
}
