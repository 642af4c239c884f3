package dev.defsmith.defs.save;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.xml.Element;
import dev.defsmith.schemas.DefBounds;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One aspect in a save, with all that is nested in it. A holder is one too. Its props are a def
 * ({@code Type} and {@code Def}), a part of its parent's props ({@code Part}), a part of another
 * def (all three), or made in code ({@code Props}). Null stands for the usual value.
 */
final class SavedAspect {
  @XmlAttribute @Nullable String type;
  @XmlAttribute @Nullable String def;
  @XmlAttribute @Nullable String part;

  @XmlAttribute
  @DefBounds(min = 1)
  @Nullable Integer nth;

  @XmlAttribute @Nullable Boolean innate;

  @XmlAttribute
  @DefBounds(min = 1, max = SavedWorld.MOST)
  @Nullable Long rank;

  @XmlAttribute @Nullable Double power;
  @XmlAttribute @Nullable Boolean suspended;
  @XmlAttribute @Nullable Long leftAt;

  /** The tick at which it could not be restored, and since which its time stands still. */
  @XmlAttribute @Nullable Long keptAt;

  @Nullable Element props;
  @Nullable SavedHolder holder;
  @Nullable SavedModifier modifier;
  Map<String, Double> arguments = Map.of();
  Map<String, SavedGate> handlers = Map.of();
  @Nullable Element state;

  /** The parts of its props whose aspects it has lost, which tells them from new parts. */
  List<SavedAspect> dropped = List.of();

  List<SavedAspect> aspects = List.of();

  Origin origin = Capture.SOURCE.origin();

  boolean isInnate() {
    return Boolean.TRUE.equals(innate);
  }

  int nth() {
    return nth == null ? 1 : nth;
  }
}
