package dev.defsmith.tools.lsp;

import com.google.common.base.Suppliers;
import dev.defsmith.core.Prepared;
import dev.defsmith.core.assist.Assistant;
import dev.defsmith.core.assist.Span;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.core.mod.Surroundings;
import dev.defsmith.core.read.XmlFile;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.lsp4j.Location;

/** One check of the mods, with the editor's documents as they were for it. */
final class Analysis {
  final Project project;
  final Prepared prepared;
  final List<Document> documents;

  private final Copies copies;

  /** The loaded file of each document that is one, by its URI. */
  private final Map<String, ModFile> files = new HashMap<>();

  private final Map<String, String> urisByName = new HashMap<>();
  private final Supplier<Assistant> assistant;

  Analysis(Project project, Prepared prepared, List<Document> documents, Copies copies) {
    this.project = project;
    this.prepared = prepared;
    this.documents = documents;
    this.copies = copies;
    this.assistant = Suppliers.memoize(prepared::assistant);
    for (Document document : documents) {
      fileOf(document, prepared).ifPresent(file -> files.put(document.uri(), file));
      Path path = document.path();
      if (path != null) {
        ModFile file = files.get(document.uri());
        urisByName.put(file != null ? file.name() : name(Uris.real(path)), document.uri());
      }
    }
  }

  /** The loaded file that a document is, by whichever links the editor and the loader got there. */
  static Optional<ModFile> fileOf(Document document, Prepared prepared) {
    Path path = document.path();
    if (path == null) {
      return Optional.empty();
    }
    Path real = Uris.real(path);
    String ending = "/" + real.getFileName();
    String name = name(real);
    List<ModFile> namesakes =
        prepared.xml().files().stream()
            .map(XmlFile::file)
            .filter(file -> file.name().endsWith(ending))
            .toList();
    return namesakes.stream()
        .filter(file -> file.name().equals(name))
        .findFirst()
        .or(
            () ->
                namesakes.stream()
                    .filter(file -> Uris.real(Path.of(file.name())).equals(real))
                    .findFirst());
  }

  private static String name(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  Assistant assistant() {
    return assistant.get();
  }

  boolean hasOpenPatch() {
    return files.values().stream().anyMatch(file -> file.kind() == ModFile.Kind.PATCHES);
  }

  boolean knows(String uri) {
    return documents.stream().anyMatch(document -> document.uri().equals(uri));
  }

  boolean hasLoaded(Document document) {
    return files.containsKey(document.uri()) || original(document).isPresent();
  }

  /**
   * A document as the loader knows it. One that is not loaded still has the mod that it lies in.
   */
  Source source(Document document) {
    ModFile file = files.get(document.uri());
    if (file != null) {
      return new Source(file.mod(), file.name());
    }
    Path path = document.path();
    String name = path == null ? document.uri() : name(Uris.real(path));
    return original(document)
        .orElseGet(() -> new Source(modOf(document).map(Mod::id).orElse(""), name));
  }

  Optional<Mod> modOf(Document document) {
    return Optional.ofNullable(document.path())
        .flatMap(path -> Surroundings.holder(path, prepared.mods()));
  }

  private Optional<Source> original(Document document) {
    return Uris.path(document.uri()).flatMap(copies::original);
  }

  /** Where an editor can open a file. A folder or a JAR has no such place. */
  Optional<String> uri(Source source) {
    String open = urisByName.get(source.file());
    if (open != null) {
      return Optional.of(open);
    } else if (!source.file().toLowerCase(Locale.ROOT).endsWith(".xml")) {
      return Optional.empty();
    }
    File file = new File(source.file());
    Optional<Path> path =
        file.isFile()
            ? Optional.of(file.toPath())
            : source.lineCount() > 0 ? copies.of(source) : Optional.empty();
    return path.map(found -> found.toUri().toString());
  }

  Optional<Location> location(Span span) {
    return uri(span.start().source()).map(uri -> new Location(uri, Ranges.of(span)));
  }
}
