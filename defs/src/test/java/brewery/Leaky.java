package brewery;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.defs.world.Saved;
import dev.defsmith.schemas.AspectClass;

/** An aspect that declares state which cannot be written. */
public final class Leaky extends Aspect<Leaky.Props> {
  @AspectClass(Leaky.class)
  public static final class Props extends AspectProps {}

  @Saved public int[] drops = {};

  public Leaky(Props props) {
    super(props);
  }
}
