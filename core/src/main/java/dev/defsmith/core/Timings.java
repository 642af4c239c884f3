package dev.defsmith.core;

import dev.defsmith.core.patch.OperationResult;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Where the time of one load went.
 *
 * @param stages in order
 * @param mods the time spent on each mod's files and operations, summed over threads, slowest first
 * @param slowestOperations slowest first
 */
public record Timings(
    Map<Stage, Duration> stages,
    Map<String, Duration> mods,
    List<OperationResult> slowestOperations) {}
