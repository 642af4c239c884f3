package dev.defsmith.defs.potion;

/** An aspect that can hold a drinkable one. */
public interface Vessel {}
