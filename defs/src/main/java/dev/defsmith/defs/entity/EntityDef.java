package dev.defsmith.defs.entity;

import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.HolderDef;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import java.util.List;

/**
 * What characters, items and feats have in common.
 *
 * @param <H> the class of holder that it makes
 */
public abstract class EntityDef<H extends Holder> extends HolderDef<H> {
  @DefDoc("Modifiers that it has for good.")
  private List<DefRef<ModifierDef>> traits = List.of();

  @DefDoc("Its abilities. Those of an item are used by whoever carries it.")
  private List<DefRef<AbilityDef>> abilities = List.of();

  public final List<DefRef<ModifierDef>> traits() {
    return traits;
  }

  public final List<DefRef<AbilityDef>> abilities() {
    return abilities;
  }

  @Override
  public List<AspectProps> parts() {
    return with(with(super.parts(), traits), abilities);
  }
}
