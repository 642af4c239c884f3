package armory;

import dev.defsmith.defs.entity.EquipmentAspect;
import dev.defsmith.defs.entity.EquipmentAspectProps;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Operation;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/** Gives a regeneration rate that nears 20% as its wearer nears death. */
public final class EmergencyRegenArmour extends EquipmentAspect {
  @AspectClass(EmergencyRegenArmour.class)
  public static final class Props extends EquipmentAspectProps {
    @DefRequired @XmlAttribute private DefRef<StatDef> rate;
  }

  public EmergencyRegenArmour(Props props) {
    super(props);
  }

  @Override
  protected void activated(Holder wearer) {
    hold(((Props) props()).rate, Operation.ADD, frame -> 0.2 * MissingHealth.of(wearer));
  }
}
