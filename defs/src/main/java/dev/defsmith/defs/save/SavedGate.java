package dev.defsmith.defs.save;

import dev.defsmith.defs.world.GateState;
import dev.defsmith.schemas.DefBounds;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.LinkedHashMap;
import java.util.Map;

/** Cooldown, charges and uses in a save. */
record SavedGate(@XmlAttribute long rechargedAt, @XmlAttribute @DefBounds(min = 0) int used) {
  static Map<String, SavedGate> of(Map<String, GateState> states) {
    Map<String, SavedGate> saved = new LinkedHashMap<>();
    states.forEach(
        (key, state) -> saved.put(key, new SavedGate(state.rechargedAt(), state.used())));
    return saved;
  }
}
