package dev.defsmith.defs.ability;

import dev.defsmith.defs.world.Grant;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Grants an ability with arguments. */
@DefDoc("Grants an ability, with values for its parameters.")
public final class Skill extends Grant {
  @DefDoc("The ability.")
  @DefRequired
  @XmlAttribute
  private DefRef<AbilityDef> ability;

  @Override
  protected DefRef<AbilityDef> granted() {
    return ability;
  }
}
