package dev.defsmith.core.validate;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.xml.Node;

/** A fault that the XSD found, and the node that has it. */
public record Violation(Node node, Diagnostic diagnostic) {}
