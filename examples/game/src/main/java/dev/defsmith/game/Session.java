package dev.defsmith.game;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.Content;
import dev.defsmith.core.Reload;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.ability.Refusal;
import dev.defsmith.defs.ability.Step;
import dev.defsmith.defs.ability.Targeting;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.CharaDef;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.entity.ItemDef;
import dev.defsmith.defs.save.Hosts;
import dev.defsmith.defs.save.Restored;
import dev.defsmith.defs.save.Save;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.World;
import dev.defsmith.game.content.GameDefOf;
import dev.defsmith.game.content.RoomDef;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefRef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game in progress: turns, abilities, saves and reloads. It needs no window. */
final class Session implements Hosts {
  final Room room = new Room();
  final Journal journal;
  private final Content content;
  private World world;

  /** The ability whose targets the player is picking. */
  private @Nullable Aim aim;

  /** An ability in use, and the step to show. */
  record Aim(AbilityDef ability, Targeting targeting, Step step) {}

  Session(Content content, long seed) throws IOException {
    this.content = content;
    journal = new Journal(content);
    world = new World(content, seed);
    prepare(world);
    RoomDef def = def();
    room.read(content.assets().get(def.plan()));
    GameMap map = world.createMap(room);
    Actor hero = new Actor(world.create(def.hero().get()), true);
    def.pack().forEach((item, count) -> give(hero, item.get(), count));
    for (int cell = 0; cell < room.cellCount(); cell++) {
      DefRef<CharaDef> other = def.legend().get(String.valueOf(room.sign(cell)));
      if (other != null) {
        map.place(new Actor(world.create(other.get()), false).chara, cell);
      } else if (room.sign(cell) == '@') {
        map.place(hero.chara, cell);
      }
    }
  }

  private void give(Actor actor, ItemDef def, int count) {
    Item item = world.create(def);
    item.setCount(count);
    actor.chara.obtain(item);
  }

  /** Defs are asked for anew each time, so that a reload shows at once. */
  RoomDef def() {
    return content.defs().get(GameDefOf.ROOM);
  }

  <T extends Holder> List<T> all(Class<T> kind) {
    return world.holders().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Those who stand in the room. */
  List<Actor> actors() {
    return all(Chara.class).stream()
        .filter(chara -> chara.map() != null)
        .flatMap(chara -> chara.host(Actor.class).stream())
        .toList();
  }

  /** Empty once the hero has fallen. */
  Optional<Actor> hero() {
    return actors().stream().filter(actor -> actor.isHero).findFirst();
  }

  List<Item> pack() {
    return hero().map(hero -> hero.chara.inventory().items()).orElse(List.of());
  }

  long turn() {
    return 1 + world.clock().now() / Clock.TICKS_PER_UNIT;
  }

  Optional<Aim> aim() {
    return Optional.ofNullable(aim);
  }

  void walk(int across, int down) {
    aim = null;
    hero()
        .ifPresent(
            hero -> {
              int cell = room.beside(hero.chara.cell(), across, down);
              Holder other = requireNonNull(hero.chara.map()).occupant(cell);
              if (other != null) {
                use(GameDefOf.STRIKE, Pick.of(other));
              } else if (!room.isWall(cell)) {
                hero.stepTo(cell); // A frozen hero only loses the turn.
                endTurn();
              }
            });
  }

  /** Starts one of the hero's abilities. If it needs more picks than these, the player aims. */
  void use(DefKey<AbilityDef> key, Pick... picks) {
    aim = null;
    hero()
        .flatMap(hero -> hero.chara.ability(key))
        .ifPresent(ability -> go(ability.props(), ability.begin(), picks));
  }

  /** Picks what is on a square, if the step at hand allows it. */
  void click(int cell) {
    aim()
        .ifPresent(
            now -> now.step.at(cell).ifPresent(pick -> go(now.ability, now.targeting, pick)));
  }

  void cancel() {
    aim = null;
  }

  private void go(AbilityDef ability, Targeting targeting, Pick... picks) {
    aim = null;
    Optional<Refusal> refusal = Optional.empty();
    for (Pick pick : picks) {
      refusal = refusal.or(() -> targeting.pick(pick));
    }
    refusal = refusal.or(targeting::refusal);
    if (refusal.isEmpty()) {
      aim = targeting.stepToAsk().map(step -> new Aim(ability, targeting, step)).orElse(null);
    }
    if (aim == null) {
      refusal
          .or(() -> targeting.commit().refusal())
          .ifPresentOrElse(why -> journal.refused(ability, why), this::endTurn);
    }
  }

  /** The others act, and one unit of time passes for timers and cooldowns. */
  void endTurn() {
    aim = null;
    hero()
        .ifPresent(
            hero -> {
              actors().stream()
                  .filter(actor -> !actor.isHero && !actor.chara.isDead())
                  .forEach(actor -> actor.act(room, hero));
              world.clock().pass(1);
              actors().stream()
                  .map(actor -> actor.chara)
                  .filter(Chara::isDead)
                  .forEach(Chara::destroy);
            });
  }

  /** Swaps in edited mods. The world follows by itself; only the game's own map needs telling. */
  void apply(Reload reload) throws IOException {
    if (reload.apply()) {
      aim = null;
      room.read(content.assets().get(def().plan()));
      journal.say("Game.Reloaded", Map.of("count", reload.changed().size()));
    } else {
      reload.diagnostics().stream().filter(Diagnostic::isError).forEach(journal::fault);
    }
  }

  void save(Path file) throws IOException {
    Save.of(world, this).write(file);
    journal.say("Game.Saved", Map.of());
  }

  void load(Path file) throws IOException {
    if (Files.notExists(file)) {
      journal.say("Game.NoSave", Map.of());
      return;
    }
    Restored restored = Save.read(file).restore(content, this);
    world = restored.world();
    aim = null;
    journal.say("Game.Loaded", Map.of());
    restored.diagnostics().forEach(journal::fault);
  }

  @Override
  public Optional<String> idOf(Object host) {
    return Optional.of(host instanceof Actor actor ? (actor.isHero ? "hero" : "actor") : "room");
  }

  @Override
  public Optional<?> find(String id, Holder holder) {
    return Optional.of(holder instanceof Chara chara ? new Actor(chara, id.equals("hero")) : room);
  }

  @Override
  public void prepare(World world) {
    world.onCue(journal::hear);
    world.onFault(journal::fault);
  }
}
