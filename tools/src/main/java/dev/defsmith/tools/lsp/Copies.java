package dev.defsmith.tools.lsp;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.defsmith.core.diagnostic.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Read-only copies of the files in archives, such as Core's, which an editor cannot open. */
final class Copies implements AutoCloseable {
  private final Map<Path, Source> sources = new HashMap<>();
  private final Map<List<Object>, Path> byContent = new HashMap<>();
  private @Nullable Path folder;
  private boolean isClosed;

  /** Empty once this is closed, as a check that is still running would leave its copy behind. */
  synchronized Optional<Path> of(Source source) {
    if (isClosed) {
      return Optional.empty();
    }
    List<String> lines =
        IntStream.rangeClosed(1, source.lineCount()).mapToObj(source::line).toList();
    return Optional.of(
        byContent.computeIfAbsent(List.of(source.file(), lines), key -> write(source, lines)));
  }

  /** The file that a path is a copy of. */
  synchronized Optional<Source> original(Path copy) {
    return Optional.ofNullable(sources.get(copy));
  }

  private Path write(Source source, List<String> lines) {
    try {
      folder = folder != null ? folder : Files.createTempDirectory("defsmith-").toRealPath();
      String name =
          source.file().substring(source.file().lastIndexOf('/') + 1).replaceAll("[^\\w.-]", "_");
      Path copy =
          Files.createDirectory(folder.resolve(String.valueOf(sources.size()))).resolve(name);
      Files.write(copy, lines).toFile().setReadOnly();
      sources.put(copy, source);
      return copy;
    } catch (IOException e) {
      throw new UncheckedIOException("cannot copy " + source + " to the temporary folder", e);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    isClosed = true;
    if (folder != null) {
      sources.keySet().forEach(copy -> copy.toFile().setWritable(true));
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }
}
