package dev.defsmith.defs.save;

import dev.defsmith.core.xml.Element;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@code <World>} of a save. The names in this class, and in those that it holds, are the
 * format: none can change without a new {@link Save#FORMAT}.
 *
 * @param content the checksum of the defs under which it was saved
 * @param random the state of the world's own generator; null if the game has put in another
 * @param clocks by name; the world's own has none
 * @param systems their state, by class
 * @param holders those that nothing carries
 */
record SavedWorld(
    @XmlAttribute @DefRequired String content,
    @XmlAttribute @DefRequired @DefBounds(min = 0, max = MOST) long lastId,
    @XmlAttribute @DefRequired @DefBounds(min = 0, max = MOST) long lastRank,
    @XmlAttribute @Nullable Long random,
    List<SavedClock> clocks,
    Map<String, Element> systems,
    List<SavedAspect> holders) {
  /** The bound of ticks and counters, which is {@link Clock#NEVER}. */
  static final double MOST = 0x1p61;

  record SavedClock(
      @XmlAttribute @Nullable String name,
      @XmlAttribute @DefBounds(min = 0, max = MOST) long now,
      @XmlAttribute @DefBounds(min = -1, max = 1) double remainder,
      @XmlAttribute @DefBounds(min = 0, max = MOST) long scheduled) {}
}
