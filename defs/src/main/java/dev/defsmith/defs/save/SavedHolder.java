package dev.defsmith.defs.save;

import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What only a holder has in a save. Null stands for the usual value. */
final class SavedHolder {
  @XmlAttribute
  @DefRequired
  @DefBounds(min = 1, max = SavedWorld.MOST)
  long id;

  @XmlAttribute @Nullable String name;
  @XmlAttribute @Nullable String team;
  @XmlAttribute @Nullable Boolean dead;

  /** Whether it has left the world, and is saved only as some state refers to it. */
  @XmlAttribute @Nullable Boolean destroyed;

  @XmlAttribute @Nullable String clock;

  /** The game's id for its entity or board. */
  @XmlAttribute @Nullable String host;

  @XmlAttribute @Nullable Long map;

  @XmlAttribute
  @DefBounds(min = 0)
  @Nullable Integer cell;

  /** How many things lie beneath it in its cell. */
  @XmlAttribute @Nullable Integer above;

  @DefBounds(min = -Double.MAX_VALUE, max = Double.MAX_VALUE)
  Map<String, Double> stats = Map.of();

  Map<String, Long> changedAt = Map.of();
  Map<String, SavedGate> gates = Map.of();

  /** When each combo looks at it again. */
  Map<String, SavedTimer> combos = Map.of();

  @Nullable SavedGrid grid;
}
