package dev.defsmith.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import dev.defsmith.core.conflict.Conflict;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.history.History;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.patch.OperationResult;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xpath.Stylesheet;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** One load as a self-contained page, which fetches nothing and runs no text of a mod. */
public record HtmlReport(
    ModList mods,
    List<ResolvedDef> defs,
    History history,
    List<Conflict> conflicts,
    List<OperationResult> operations,
    List<Diagnostic> diagnostics) {

  /** Stands near the start of every report. */
  public static final String MARK = "content=\"Defsmith report\"";

  /** The browser parses a chunk only when one of its defs is opened. */
  static final int DEFS_PER_CHUNK = 256;

  private static final int CHUNKS_PER_BATCH = 32;
  private static final Supplier<Stylesheet> PAGE =
      Suppliers.memoize(() -> new Stylesheet(resource("report.xsl")));

  /** Does the set-up that the first report would wait for. Call it early, on a spare thread. */
  public static void preload() {
    Objects.requireNonNull(PAGE.get());
  }

  /** Writes UTF-8, and leaves the stream open. */
  public void write(OutputStream out) throws IOException {
    String script = resource("report.js");
    byte[] hash = Hashing.sha256().hashString(script, UTF_8).asBytes();
    Element overview =
        Overview.of(this, resource("report.css"), Base64.getEncoder().encodeToString(hash));
    String page = PAGE.get().apply(overview);
    int end = page.lastIndexOf("</body>");

    out.write(page.substring(0, end).getBytes(UTF_8));
    out.write(Index.of(this));
    for (var batch : Lists.partition(Lists.partition(defs, DEFS_PER_CHUNK), CHUNKS_PER_BATCH)) {
      for (byte[] chunk : batch.parallelStream().map(some -> Chunk.of(some, history)).toList()) {
        out.write(chunk);
      }
    }
    out.write(("<script>" + script + "</script>" + page.substring(end)).getBytes(UTF_8));
    out.flush();
  }

  /** A browser turns CRLF into LF before it checks a script's hash. */
  private static String resource(String name) {
    try {
      return Resources.toString(Resources.getResource(HtmlReport.class, name), UTF_8)
          .replace("\r", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
