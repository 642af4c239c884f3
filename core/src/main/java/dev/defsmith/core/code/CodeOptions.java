package dev.defsmith.core.code;

/**
 * How the code of mods is treated.
 *
 * @param refuse whether JARs stay unopened
 * @param context the type of the one parameter that start and stop code may take
 */
public record CodeOptions(boolean refuse, Class<?> context) {}
