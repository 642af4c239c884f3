package brewery;

import dev.defsmith.defs.clock.Timer;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.ItemDef;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.RuleProps;
import dev.defsmith.defs.world.Saved;
import dev.defsmith.defs.world.World;
import dev.defsmith.defs.world.WorldSystem;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.DefRef;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** A mod's aspect that declares state of every kind, and has no code for saves. */
public final class Still extends RuleAspect<Still.Props> {
  @AspectClass(Still.class)
  public static final class Props extends RuleProps {}

  public enum Stage {
    COLD,
    BOILING_OVER
  }

  public interface Additive {}

  public record Herb(@XmlAttribute String name, Optional<Chara> picker) implements Additive {}

  /** A class of the mod that fits no saved field. */
  public static final class Bomb {
    public Bomb() {
      throw new AssertionError("a save has made a class that its place does not allow");
    }
  }

  /** A mod's state for a whole world. */
  public static final class Guild implements WorldSystem {
    @Saved public int dues;
    @Saved public Holder master;

    public Guild(World world) {}
  }

  @Saved public int batches;
  @Saved public Stage stage = Stage.COLD;

  @Saved("Motto")
  public String label = "fresh";

  @Saved public OptionalInt limit = OptionalInt.of(3);
  @Saved public final List<DefRef<ItemDef>> recipes = new ArrayList<>();
  @Saved public Map<Chara, Double> debts = new LinkedHashMap<>();
  @Saved public Additive additive;

  @Saved
  public final Timer whistle =
      new Timer() {
        @Override
        protected void fire() {
          batches++;
        }
      };

  public int scratch;

  public Still(Props props) {
    super(props);
  }
}
