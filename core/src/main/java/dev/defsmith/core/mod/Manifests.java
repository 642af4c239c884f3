package dev.defsmith.core.mod;

import com.google.common.base.Suppliers;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.mod.ManifestXml.About;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.XmlReader;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code About.xml} of active mods, and binds each again only once it has changed. It
 * serves the runs of one search, one at a time.
 */
public final class Manifests {
  private record Reading(String mod, ByteBuffer bytes, About about, List<Diagnostic> faults) {}

  private final Dialect dialect;
  private final Supplier<ManifestBinder> binder;
  private final Map<String, Reading> byLocation = new HashMap<>();

  public Manifests(Dialect dialect) {
    this.dialect = dialect;
    this.binder = Suppliers.memoize(() -> new ManifestBinder(dialect));
  }

  Manifest of(Installed mod, @Nullable Version game, Diagnostics out) {
    ModReader reader = new ModReader(mod.id(), dialect, out);
    Entry.File file = reader.about(mod.root());
    About about = file == null ? null : about(file, reader);
    return about == null ? mod.bareManifest(file) : Manifest.of(mod, about, game, dialect, out);
  }

  private @Nullable About about(Entry.File file, ModReader reader) {
    byte[] bytes = reader.bytes(file);
    if (bytes == null) {
      return null;
    }
    Reading known = byLocation.get(file.location());
    if (known == null
        || !known.mod.equals(reader.mod())
        || !known.bytes.equals(ByteBuffer.wrap(bytes))) {
      Element xml = XmlReader.read(reader.mod(), file.location(), bytes, dialect, reader.out());
      if (xml == null) {
        return null;
      }
      Diagnostics faults = new Diagnostics();
      About about = binder.get().bind(xml, About.class, faults);
      known = new Reading(reader.mod(), ByteBuffer.wrap(bytes), about, faults.list());
      byLocation.put(file.location(), known);
    }
    reader.out().addAll(known.faults);
    return known.about;
  }
}
