package dev.defsmith.tools.lsp;

import dev.defsmith.core.diagnostic.Code;

/** What the server notes at the top of a file. */
enum Remark implements Code {
  NOT_LOADED,
  MORE_DIAGNOSTICS
}
