package dev.defsmith.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.aspect.Aspect;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.ability.Ability;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.CharaDef;
import dev.defsmith.defs.entity.FeatDef;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.entity.ItemDef;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.modifier.Modifier;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.modifier.Modifiers;
import dev.defsmith.defs.potion.EffectParams;
import dev.defsmith.defs.potion.FiltrationBottleAspect;
import dev.defsmith.defs.potion.PotionAspect;
import dev.defsmith.defs.save.Hosts;
import dev.defsmith.defs.save.Restored;
import dev.defsmith.defs.save.Save;
import dev.defsmith.defs.world.Acting;
import dev.defsmith.defs.world.CurseState;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.HolderDef;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.defs.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Plays a world at random, and writes down all that happens. It knows holders only by their order
 * and ids, so two players with one seed do the same in worlds that are the same.
 */
final class RandomPlayer implements Hosts {
  private static final List<String> CLOCKS = List.of("", "", "", "left", "right");
  private static final double[] SPANS = {1 / 60.0, 1 / 144.0, 0.25, 0.5, 1, 1, 2.5, 9};

  final List<String> trace = new ArrayList<>();
  private final Defs defs;
  private final SplittableRandom dice;

  /** A few modifiers come up again and again, so that they stack and meet. */
  private final List<ModifierDef> favourites = new ArrayList<>();

  private World world;

  RandomPlayer(Defs defs, long seed) {
    this.defs = defs;
    dice = new SplittableRandom(seed);
    world = new World(defs, seed);
    prepare(world);
    for (int maps = 0; maps < 2; maps++) {
      SquareGrid grid = new SquareGrid(5, 4, dice.nextBoolean());
      grid.setTerrain(dice.nextInt(20), SquareGrid.Terrain.WALL);
      grid.setTerrain(dice.nextInt(20), SquareGrid.Terrain.PIT);
      world.createMap(grid);
    }
    for (int i = 0; i < 8; i++) {
      favourites.add(any(defs.all(ModifierDef.class)));
    }
    defs.all(ModifierDef.class).stream()
        .filter(def -> def.id().startsWith("Order."))
        .forEach(favourites::add);
    for (int i = 0; i < 4; i++) {
      spawn(any(defs.all(CharaDef.class)));
    }
  }

  byte[] save() {
    return Save.of(world).toBytes();
  }

  /** Goes on in a restored world. */
  List<Diagnostic> restore(byte[] save) {
    Restored restored = Save.read("save", save).restore(defs, this);
    world = restored.world();
    return restored.diagnostics();
  }

  void act() {
    List<Chara> charas = all(Chara.class);
    if (charas.isEmpty()) {
      spawn(any(defs.all(CharaDef.class)));
      return;
    }
    Chara chara = any(charas);
    Chara other = any(charas);
    Item item = any(chara.nested(Item.class));
    int action = dice.nextInt(30);
    trace.add("action " + action + " by " + name(chara));
    switch (action) {
      case 0 -> spawn(any(defs.all(CharaDef.class)));
      case 1 ->
          spawn(dice.nextBoolean() ? any(defs.all(FeatDef.class)) : any(defs.all(ItemDef.class)));
      case 2, 3, 4 -> {
        Item found = world.create(any(defs.all(ItemDef.class)));
        found.setCount(1 + dice.nextInt(3));
        chara.equip(chara.obtain(found));
      }
      case 5 -> note(chara.apply(any(defs.all(ModifierDef.class)).ref(), other));
      case 6, 7, 8, 9 -> note(chara.apply(any(favourites).ref(), other));
      case 10 -> note(chara.remove(any(favourites).ref()));
      case 11, 12, 13 -> use(any(chara.abilities()));
      case 14 -> place(chara);
      case 15 -> chara.setClock(world.clock(any(CLOCKS)));
      case 16, 17 -> {
        TagDef tag = any(defs.all(TagDef.class));
        note(world.combat().damage(other, chara, dice.nextInt(60), List.of(defs.ref(tag))));
      }
      case 18 -> chara.stats().set(defs.ref(any(defs.all(StatDef.class))), dice.nextInt(120) / 3.0);
      case 19 -> {
        Holder doomed = any(all(Holder.class));
        if (!(doomed instanceof GameMap) || dice.nextInt(8) == 0) {
          doomed.destroy();
        }
      }
      case 20 -> note(chara.isDead() && world.combat().revive(other, chara, 50));
      case 21, 22, 23, 24 -> handle(chara, other, item);
      default -> world.clock(any(CLOCKS)).pass(SPANS[dice.nextInt(SPANS.length)]);
    }
  }

  /** Writes down what the public API shows. */
  void look() {
    for (Holder holder : world.holders()) {
      assertThat(Acting.on(holder)).containsExactlyInAnyOrderElementsOf(searchActing(holder));
      StringBuilder line =
          new StringBuilder(name(holder) + " " + holder.team() + " on " + name(holder.map()));
      line.append(
          List.of(
              holder.cell(),
              holder.isDead(),
              holder.clock().now(),
              Acting.on(holder),
              holder.nested(Aspect.class)));
      for (StatDef stat : holder.isUnit() ? defs.all(StatDef.class) : List.<StatDef>of()) {
        line.append(' ').append(holder.stat(defs.ref(stat)));
      }
      for (Modifier modifier : holder.nested(Modifier.class)) {
        line.append(
            List.of(
                modifier.stacks(),
                modifier.endsAt(),
                modifier.intervalAt(),
                name(modifier.applier())));
      }
      trace.add(line.toString());
    }
  }

  private static List<RuleAspect<?>> searchActing(Holder holder) {
    List<RuleAspect<?>> found = new ArrayList<>(List.of(holder));
    for (RuleAspect<?> aspect : holder.nested(RuleAspect.class)) {
      if (aspect.isActive() && aspect.bearer() == holder) {
        found.add(aspect);
      }
    }
    return found;
  }

  private void handle(Chara chara, Chara other, Item item) {
    if (item == null) {
      return;
    }
    switch (dice.nextInt(9)) {
      case 0, 1 -> note(chara.drink(item));
      case 2, 3 -> note(chara.throwItem(item, dice.nextInt(20)));
      case 4 -> note(chara.unequip(item) || chara.equip(item).isPresent());
      case 5 -> other.equip(other.obtain(item.split(1)));
      case 6 -> place(item.split(1));
      case 7 -> note(Modifiers.apply(any(favourites).ref(), item, other));
      default -> {
        PotionAspect potion = any(item.nested(PotionAspect.class));
        if (potion != null) {
          potion.setParams(new EffectParams(dice.nextDouble(200), 1, CurseState.NORMAL));
          chara.nested(FiltrationBottleAspect.class).forEach(bottle -> bottle.fill(potion));
        }
      }
    }
  }

  private void use(Ability ability) {
    List<Pick> picks = ability == null ? null : any(ability.legalUses());
    if (picks != null) {
      note(ability.use(picks.toArray(Pick[]::new)));
    }
  }

  private void spawn(HolderDef<?> def) {
    Holder holder = world.create(def);
    if (holder.isUnit() && dice.nextBoolean()) {
      holder.setTeam(dice.nextBoolean() ? "Heroes" : "Monsters");
    }
    place(holder);
  }

  private void place(Holder holder) {
    List<GameMap> maps = all(GameMap.class);
    if (!maps.isEmpty()) {
      note((dice.nextInt(5) == 0 ? any(maps) : maps.get(0)).place(holder, dice.nextInt(20)));
    }
  }

  private <T> List<T> all(Class<T> type) {
    return world.holders().stream().filter(type::isInstance).map(type::cast).toList();
  }

  private <T> T any(List<T> choices) {
    return choices.isEmpty() ? null : choices.get(dice.nextInt(choices.size()));
  }

  private void note(Object result) {
    trace.add(String.valueOf(result));
  }

  private static String name(Holder holder) {
    return holder == null ? "nobody" : holder + "#" + holder.id();
  }

  @Override
  public void prepare(World next) {
    next.onFault(fault -> note(fault.message()));
    next.onCue(
        cue ->
            note(
                List.of(
                    cue.name(),
                    name(cue.source()),
                    name(cue.target()),
                    cue.cell(),
                    cue.amount(),
                    cue.detail())));
  }

  @Override
  public Optional<String> idOf(Object host) {
    return Optional.empty();
  }

  @Override
  public Optional<?> find(String id, Holder holder) {
    return Optional.empty();
  }
}
