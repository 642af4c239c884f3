package dev.defsmith.defs.save;

import dev.defsmith.defs.world.GateState;
import dev.defsmith.schemas.DefBounds;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Cooldown, charges and uses in a save. */
record SavedGate(
    @XmlAttribute long rechargedAt,
    @XmlAttribute @DefBounds(min = 0) int used,
    @XmlAttribute @DefBounds(min = 0) @Nullable Long pace) {
  static Map<String, SavedGate> of(Map<String, GateState> states) {
    Map<String, SavedGate> saved = new LinkedHashMap<>();
    states.forEach(
        (key, state) ->
            saved.put(
                key,
                new SavedGate(
                    state.rechargedAt(), state.used(), state.pace() == 0 ? null : state.pace())));
    return saved;
  }

  void applyTo(GateState state) {
    state.set(rechargedAt, used, pace == null ? 0 : pace);
  }
}
