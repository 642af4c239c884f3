package dev.defsmith.core.assist;

import java.util.List;

/**
 * The offers for one place, best first. Each takes the place of the text between two offsets.
 *
 * @param isCut whether more would fit, so that an editor should ask again as typing goes on
 */
public record Completion(int start, int end, List<Offer> offers, boolean isCut) {}
