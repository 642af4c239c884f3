package dev.defsmith.defs.save;

import dev.defsmith.defs.clock.Timer;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/**
 * A waiting timer in a save.
 *
 * @param clock null for the world's own, and where it is the holder's
 * @param order among the timers of its clock
 */
record SavedTimer(
    @XmlAttribute @Nullable String clock,
    @XmlAttribute @DefRequired @DefBounds(min = 0, max = SavedWorld.MOST) long tick,
    @XmlAttribute @Nullable Boolean early,
    @XmlAttribute long order) {
  static SavedTimer of(Timer timer, String clock) {
    return new SavedTimer(
        clock.isEmpty() ? null : clock,
        timer.deadline(),
        timer.phase() == Timer.Phase.EARLY ? true : null,
        timer.order());
  }

  Timer.Phase phase() {
    return Boolean.TRUE.equals(early) ? Timer.Phase.EARLY : Timer.Phase.LATE;
  }
}
