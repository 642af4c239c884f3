package dev.defsmith.defs.entity;

import dev.defsmith.defs.world.RuleProps;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The props of an {@link EquipmentAspect}. */
@DefDoc(
    "Makes an item wearable. The tags, held effects, handlers and aspects here act on the wearer.")
@AspectClass(value = EquipmentAspect.class, unique = true)
public class EquipmentAspectProps extends RuleProps {
  @DefDoc("Where it is worn. Putting it on takes off whatever is worn there.")
  @XmlAttribute
  private @Nullable DefRef<TagDef> slot;

  public final Optional<DefRef<TagDef>> slot() {
    return Optional.ofNullable(slot);
  }
}
