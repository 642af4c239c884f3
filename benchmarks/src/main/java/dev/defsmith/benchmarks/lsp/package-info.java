/** Times the language server as an editor sees it: through the launcher, over the protocol. */
@NullMarked
package dev.defsmith.benchmarks.lsp;

import org.jspecify.annotations.NullMarked;
