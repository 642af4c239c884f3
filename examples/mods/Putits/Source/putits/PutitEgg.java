package putits;

import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.CharaDef;
import dev.defsmith.defs.potion.PotionPuddle;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;

/**
 * A feat of this mod's own: it hatches when it is stepped on, and its potion acts on the hatchling.
 */
public final class PutitEgg extends PotionPuddle {
  @AspectClass(PutitEgg.class)
  public static final class EggProps extends PotionPuddle.Props {
    @DefRequired @XmlAttribute private DefRef<CharaDef> hatchling;
  }

  public PutitEgg(EggProps props) {
    super(props);
  }

  @Override
  protected Outcome onSteppedOn(Chara chara) {
    Chara putit = world().create(((EggProps) def()).hatchling.get());
    Selection near = new Selection();
    map().board().within(cell(), 1, near);
    for (int cell : near.cells()) {
      if (map().place(putit, cell)) {
        return super.onSteppedOn(putit);
      }
    }
    putit.destroy();
    return Outcome.NOTHING;
  }
}
