/**
 * The language server. It speaks the protocol and keeps the editor's state; what it knows comes
 * from {@link dev.defsmith.core.assist.Assistant}.
 */
@NullMarked
package dev.defsmith.tools.lsp;

import org.jspecify.annotations.NullMarked;
