package dev.defsmith.defs.world;

import dev.defsmith.core.link.LinkStep;
import java.util.List;

/** Lists the {@link WorldSystem} classes of the active mods, for worlds to create. */
public final class WorldSystems implements LinkStep<WorldSystems> {
  private List<Class<? extends WorldSystem>> classes = List.of();

  @Override
  public WorldSystems link(Context context) {
    classes = context.classes(WorldSystem.class);
    return this;
  }

  WorldSystem[] create(World world) {
    WorldSystem[] systems = new WorldSystem[classes.size()];
    for (int i = 0; i < systems.length; i++) {
      try {
        systems[i] = classes.get(i).getConstructor(World.class).newInstance(world);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(
            "cannot create "
                + classes.get(i).getName()
                + " through a public constructor that takes a World",
            e);
      }
    }
    return systems;
  }
}
