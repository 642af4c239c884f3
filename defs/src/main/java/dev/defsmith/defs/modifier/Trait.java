package dev.defsmith.defs.modifier;

import dev.defsmith.defs.world.Grant;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Grants a modifier with arguments. */
@DefDoc("Grants a modifier for good, with values for its parameters.")
public final class Trait extends Grant {
  @DefDoc("The modifier.")
  @DefRequired
  @XmlAttribute
  private DefRef<ModifierDef> modifier;

  @Override
  protected DefRef<ModifierDef> granted() {
    return modifier;
  }
}
