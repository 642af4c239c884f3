package dev.defsmith.tools.lsp;

import dev.defsmith.core.mod.Discovery;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * What the server's command line says.
 *
 * @param search what to load besides the workspace, unless the editor's settings say otherwise
 * @param trusted the folders whose JARs may run. Editors merge a workspace's own files into the
 *     settings that they send, so this can come from the command line only.
 * @param maxDiagnostics for each file, or 0 for no limit
 * @param logsTimings whether the time of each check goes to the editor's log
 */
public record Options(
    Discovery search,
    Locale defaultLanguage,
    List<Path> trusted,
    int maxDiagnostics,
    boolean logsTimings,
    String version) {}
