package dev.defsmith.core.language;

/** Something that can be the argument of a text, and then reads in the player's language. */
public interface Named {
  String name(Language language);
}
