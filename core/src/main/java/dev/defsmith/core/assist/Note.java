package dev.defsmith.core.assist;

import java.util.List;

/**
 * What there is to say about a place. All of it is plain text.
 *
 * @param xml a def or a match to show below the paragraphs, or empty
 */
public record Note(String title, List<String> paragraphs, String xml) {}
