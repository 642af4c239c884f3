package dev.defsmith.defs.potion;

import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDoc;
import jakarta.xml.bind.annotation.XmlAttribute;

/** The props of a {@link PotionAspect}. */
@DefDoc("Makes an item a potion, which can be drunk or thrown; on a feat, something to drink from.")
@AspectClass(PotionAspect.class)
public class PotionAspectProps extends LiquidProps {
  @DefDoc("How many of the stack a drink uses up; 0 for none.")
  @DefBounds(min = 0)
  @XmlAttribute
  private int consumeCount = 1;

  @DefDoc("How many of the stack a throw destroys; 0 for none.")
  @DefBounds(min = 0)
  @XmlAttribute
  private int destroyCount = 1;

  public final int consumeCount() {
    return consumeCount;
  }

  public final int destroyCount() {
    return destroyCount;
  }
}
