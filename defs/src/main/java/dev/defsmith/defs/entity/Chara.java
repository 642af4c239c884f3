package dev.defsmith.defs.entity;

import dev.defsmith.defs.ability.Ability;
import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.ability.Result;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.world.CoreDefOf;
import dev.defsmith.defs.world.Event;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefRef;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A character: a holder that fills a cell, carries and wears items, and uses abilities. */
public class Chara extends Holder {
  public Chara(CharaDef def) {
    super(def);
    setTeam(def.team());
  }

  public final CharaDef def() {
    return (CharaDef) props();
  }

  @Override
  public final boolean isUnit() {
    return true;
  }

  /** See {@link Modifiers#apply}. */
  public final Outcome apply(DefRef<ModifierDef> modifier, @Nullable Holder source) {
    return Modifiers.apply(modifier, this, source);
  }

  public final boolean remove(DefRef<ModifierDef> modifier) {
    return Modifiers.remove(modifier, this);
  }

  /** Whether a modifier or trait acts on it. */
  public final boolean has(DefRef<ModifierDef> modifier) {
    return Modifiers.stacks(this, modifier) > 0;
  }

  /** Its abilities, with those of what it carries and wears. */
  public final List<Ability> abilities() {
    return Ability.of(this);
  }

  /** Its ability of that def; of several, the first that it can use now. */
  public final Optional<Ability> ability(AbilityDef def) {
    List<Ability> all = abilities().stream().filter(ability -> ability.props() == def).toList();
    return all.stream()
        .filter(ability -> all.size() == 1 || ability.begin().refusal().isEmpty())
        .findFirst()
        .or(() -> all.stream().findFirst());
  }

  public final Optional<Ability> ability(DefKey<AbilityDef> key) {
    return ability(world().defs().get(key));
  }

  /** Drinks from an item that it carries, or from something beside it. */
  public final Result drink(Holder drinkable) {
    return useCommon(AbilityDefOf.DRINK, Pick.of(drinkable));
  }

  public final Result throwItem(Item item, int cell) {
    return useCommon(AbilityDefOf.THROW, Pick.of(item), Pick.of(cell));
  }

  public final Inventory inventory() {
    return Inventory.of(this);
  }

  /**
   * Takes an item from wherever it is; returns the stack that it is part of now. A destroyed
   * character leaves it where it is.
   */
  public final Item obtain(Item item) {
    if (!isLive()) {
      return item;
    }
    inventory().take(item);
    postObtain(item);
    return item.carrier() == this ? inventory().add(item) : item;
  }

  /**
   * Called for each item that it obtains, before that joins a stack. It raises {@code Obtained}.
   */
  public void postObtain(Item item) {
    try (Event event = world().event(world().ref(CoreDefOf.OBTAINED))) {
      event.setSource(this).setItem(item).raise(this);
    }
  }

  /**
   * Puts on one of a stack that it carries, in place of what it wears in that slot.
   *
   * @return the one that it now wears; empty if it does not carry the item, or that is no equipment
   */
  public final Optional<Item> equip(Item stack) {
    if (stack.carrier() != this || stack.find(EquipmentAspect.class).isEmpty()) {
      return Optional.empty();
    }
    Item item = stack.single();
    EquipmentAspect equipment = item.find(EquipmentAspect.class).orElseThrow();
    world().calls().begin();
    try {
      for (EquipmentAspect other : nested(EquipmentAspect.class)) {
        if (other != equipment
            && equipment.props().slot().isPresent()
            && other.props().slot().equals(equipment.props().slot())) {
          other.setWearer(null);
        }
      }
      equipment.setWearer(this);
    } finally {
      world().calls().end();
    }
    return Optional.of(item);
  }

  /** Takes an item off, and keeps it; returns whether it was worn. */
  public final boolean unequip(Item item) {
    Optional<EquipmentAspect> worn =
        item.find(EquipmentAspect.class).filter(equipment -> equipment.bearer() == this);
    worn.ifPresent(equipment -> equipment.setWearer(null));
    return worn.isPresent();
  }

  /** What it wears. */
  public final List<Item> equipment() {
    return inventory().items().stream()
        .filter(
            item -> item.find(EquipmentAspect.class).filter(EquipmentAspect::isWorn).isPresent())
        .toList();
  }

  private Result useCommon(DefKey<AbilityDef> key, Pick... picks) {
    Ability ability = attach((Ability) world().defs().get(key).create());
    try {
      return ability.use(picks);
    } finally {
      ability.detach();
    }
  }
}
