package dev.defsmith.defs.save;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.World;
import dev.defsmith.defs.world.WorldSystem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The saved data that today's content has no place for, and that no live holder carries. */
public final class Attic implements WorldSystem {
  final List<SavedAspect> holders = new ArrayList<>();
  final Map<String, Element> systems = new LinkedHashMap<>();
  private final World world;

  public Attic(World world) {
    this.world = world;
  }

  /**
   * Throws away all that the world keeps for missing mods and defs, so that no later save has it.
   */
  public void discardAll() {
    holders.clear();
    systems.clear();
    for (Holder holder : world.holders()) {
      if (holder.carrier() == null) {
        holder.nested(Dormant.class).forEach(Aspect::detach);
      }
    }
  }
}
