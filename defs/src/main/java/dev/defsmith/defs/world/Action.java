package dev.defsmith.defs.world;

/** Something that a scenario can do: an {@link Effect}, or a step that only scenarios have. */
public interface Action {}
