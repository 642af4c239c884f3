package dev.defsmith.core.bind;

import dev.defsmith.core.xml.Node;
import org.jspecify.annotations.Nullable;

/**
 * One look-up of a def's name, kept for tools and so that a reload can ask it again.
 *
 * @param node the attribute or element that holds the name
 * @param target the answer, or null for none
 */
record Use(Node node, String writer, String name, Class<?> type, @Nullable Target target) {}
