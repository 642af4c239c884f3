package dev.defsmith.core.assist;

/** Text to put between two offsets of a draft. */
public record Edit(int start, int end, String text) {}
