package dev.defsmith.schemas;

/** A mod's own data, which can be put on any def. See {@link Def#getExtendedData}. */
public interface ExtendedData {}
