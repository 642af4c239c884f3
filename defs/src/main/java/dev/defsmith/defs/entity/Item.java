package dev.defsmith.defs.entity;

import static com.google.common.base.Preconditions.checkArgument;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.aspect.AspectHolder;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.Saved;
import java.util.List;

/** A stack of items of one def. */
public final class Item extends Holder {
  @Saved("Count")
  private int count = 1;

  Item(ItemDef def) {
    super(def);
  }

  public ItemDef def() {
    return (ItemDef) props();
  }

  public int count() {
    return count;
  }

  public void setCount(int count) {
    checkArgument(count > 0, "a stack holds at least one; destroy it instead");
    this.count = count;
  }

  /** Uses some up; with the last, the stack is destroyed. */
  public void consume(int amount) {
    checkArgument(amount >= 0 && amount <= count, "%s cannot lose %s of %s", this, amount, count);
    count -= amount;
    if (count == 0) {
      destroy();
    }
  }

  /**
   * Takes some off into a stack of their own, which is nowhere yet. Taking all gives this stack.
   */
  public Item split(int amount) {
    checkArgument(amount > 0 && amount <= count, "%s cannot give %s of %s", this, amount, count);
    if (amount == count || !isLive()) {
      return this;
    }
    Item part = (Item) copy();
    part.count = amount;
    count -= amount;
    return part;
  }

  /** Makes one of them a stack of its own, beside the rest, so that it can change alone. */
  public Item single() {
    return count == 1 ? this : putBeside(split(1));
  }

  @Override
  public void shedOthers() {
    if (count > 1) {
      putBeside(split(count - 1));
    }
  }

  /**
   * Becomes another kind of item, with that def's stats and aspects. Those attached since stay, and
   * so do the items in it. If it is worn, and can still be, it stays on.
   */
  public void changeDef(ItemDef def) {
    List<Item> contents = find(Inventory.class).map(Inventory::items).orElse(List.of());
    boolean worn = find(EquipmentAspect.class).filter(EquipmentAspect::isWorn).isPresent();
    world().calls().begin();
    try {
      repoint(def);
      renewParts();
      contents.forEach(item -> Inventory.of(this).take(item));
      resetToDef();
      if (worn && carrier() instanceof Chara wearer) {
        wearer.equip(this);
      }
    } finally {
      world().calls().end();
    }
  }

  /** Whether nothing tells the two apart. An aspect with state of its own prevents that. */
  @Override
  public boolean stacksWith(RuleAspect<?> other) {
    return other instanceof Item item
        && isAsMadeLike(item)
        && name().equals(item.name())
        && gateStates().isEmpty()
        && item.gateStates().isEmpty()
        && stats().hasBasesOf(item.stats())
        && partsStack(this, item);
  }

  @Override
  protected void copyFrom(Aspect<?> original) {
    count = ((Item) original).count;
    super.copyFrom(original);
  }

  private Item putBeside(Item part) {
    AspectHolder place = parent();
    GameMap map = map();
    if (place != null) {
      place.attach(part);
    } else if (map != null) {
      map.place(part, cell());
    }
    return part;
  }

  private static boolean partsStack(AspectHolder a, AspectHolder b) {
    if (a.aspectCount() != b.aspectCount()) {
      return false;
    }
    for (int i = 0; i < a.aspectCount(); i++) {
      if (!(a.aspect(i) instanceof RuleAspect<?> one
          && b.aspect(i) instanceof RuleAspect<?> other
          && !(one instanceof Holder)
          && one.stacksWith(other)
          && partsStack(one, other))) {
        return false;
      }
    }
    return true;
  }
}
