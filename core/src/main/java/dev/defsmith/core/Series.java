package dev.defsmith.core;

import dev.defsmith.core.code.ModCode;
import dev.defsmith.core.mod.Manifests;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The runs that descend from one load. Each builds on the one before, and they share their {@code
 * DefRef}s, so they are made one at a time: hold this object's lock.
 */
final class Series {
  final Settings settings;
  final Manifests manifests;

  /** The code of the open {@link Content}, if there is one. */
  @Nullable ModCode active;

  /** Text to take in place of files, by their absolute paths. */
  Map<Path, String> unsaved = Map.of();

  private @Nullable Pipeline latest;

  Series(Settings settings) {
    this.settings = settings;
    this.manifests = new Manifests(settings.discovery().dialect());
  }

  /**
   * @param leftOut the ids of mods to treat as absent, with the mods that need them
   */
  Pipeline run(Set<String> leftOut) {
    latest = new Pipeline(this, leftOut, latest);
    return latest;
  }

  /** A series under other settings, which builds on this one if files mean the same in both. */
  Series branch(Settings other) {
    Series branch = new Series(other);
    boolean readsAlike =
        other.discovery().dialect() == settings.discovery().dialect()
            && other.refuseCode() == settings.refuseCode()
            && other.languages().equals(settings.languages());
    branch.latest = readsAlike && active == null ? latest : null;
    return branch;
  }
}
