package dev.defsmith.core.patch;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.core.xpath.Cursor;
import java.util.List;

/**
 * What one operation did to one match. Nodes that it left alone are the same objects on both sides.
 *
 * @param operation the innermost operation
 * @param target the match, in its def as that was before
 * @param result what took its place
 */
public record Change(Element operation, Cursor target, List<? extends Node> result) {}
