package dev.defsmith.defs.entity;

import static com.google.common.base.Preconditions.checkArgument;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectProps;
import dev.defsmith.core.aspect.AspectRules;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.DefDoc;
import java.util.List;

/** The items that a character, chest or bag holds. */
@AspectRules(heldBy = Holder.class)
public final class Inventory extends Aspect<Inventory.Props> {
  @DefDoc("Lets its holder carry items. A character gets one when it first needs it.")
  @AspectClass(value = Inventory.class, unique = true)
  public static final class Props extends AspectProps {}

  public Inventory(Props props) {
    super(props);
  }

  /** That of a holder, which gets one if it has none. */
  static Inventory of(Holder holder) {
    return holder.find(Inventory.class).orElseGet(() -> holder.attach(new Inventory(new Props())));
  }

  public List<Item> items() {
    return direct(Item.class);
  }

  /** How many of a kind it holds, over all stacks. */
  public int count(ItemDef def) {
    int count = 0;
    for (int i = 0; i < aspectCount(); i++) {
      count += aspect(i) instanceof Item item && item.def() == def ? item.count() : 0;
    }
    return count;
  }

  /** Takes an item from wherever it is; returns the stack that it is part of now. */
  public Item add(Item item) {
    // Else each bag of the stack would come to hold a copy.
    if (parent() instanceof Item bags && (bags.carrier() != null || bags.map() != null)) {
      bags.shedOthers();
    }
    take(item);
    for (Item stack : items()) {
      if (stack != item && stack.stacksWith(item)) {
        stack.setCount(Math.addExact(stack.count(), item.count()));
        item.destroy();
        return stack;
      }
    }
    return item;
  }

  /** Takes an item in, as a stack of its own. */
  void take(Item item) {
    checkArgument(
        item.isLive(),
        "%s is destroyed; if it has joined a stack, use the one that obtain or add returned",
        item);
    item.moveTo(this);
  }
}
