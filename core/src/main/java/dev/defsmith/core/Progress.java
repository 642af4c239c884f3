package dev.defsmith.core;

/**
 * How far a load has come.
 *
 * @param mod the mod being worked on, or empty
 * @param fraction an estimate from 0 to 1 for the whole load
 */
public record Progress(Stage stage, String mod, double fraction) {}
