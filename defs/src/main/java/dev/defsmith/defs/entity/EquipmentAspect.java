package dev.defsmith.defs.entity;

import dev.defsmith.core.aspect.AspectRules;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.Saved;
import org.jspecify.annotations.Nullable;

/**
 * Makes an item wearable. Its rules and nested aspects act on the wearer, and leave with the item.
 */
@AspectRules(heldBy = Item.class)
public class EquipmentAspect extends RuleAspect<EquipmentAspectProps> {
  @Saved("Wearer")
  private @Nullable Holder wearer;

  public EquipmentAspect(EquipmentAspectProps props) {
    super(props);
  }

  public final boolean isWorn() {
    return wearer != null;
  }

  @Override
  public boolean forwards(Class<?> callback) {
    return isWorn();
  }

  @Override
  public boolean stacksWith(RuleAspect<?> other) {
    return getClass() == EquipmentAspect.class
        && isAsMadeLike(other)
        && !isWorn()
        && other.bearer() == null;
  }

  @Override
  protected final @Nullable Holder findBearer() {
    return wearer;
  }

  @Override
  protected void relocated() {
    Holder item = holder();
    if (item == null || item.carrier() != wearer || !item.isLive()) {
      wearer = null;
    }
    super.relocated();
  }

  final void setWearer(@Nullable Holder wearer) {
    this.wearer = wearer;
    announce();
  }
}
