package dev.defsmith.defs.world;

import static com.google.common.base.Preconditions.checkArgument;

import dev.defsmith.schemas.DefRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Damage, healing and death. A hit goes: the dealer's handlers, the victim's, resistances, the loss
 * of health, the victim's reactions, the dealer's, and death.
 *
 * <p>Both death and revival {@linkplain Holder#signal signal} the event {@code Died}.
 */
public final class Combat {
  enum Life {
    ALIVE,
    DYING,
    DEAD
  }

  /** The tags of damage that has none. Any empty list will do, but this one is quickest. */
  public static final List<DefRef<TagDef>> UNTYPED = List.of();

  private static final double PREVENTED = -1;

  final StatSlot health;

  /** One bit for each event of a hit, by its index modulo 64. */
  final long damageEvents;

  private final World world;
  private final DefRef<EventDef> dealDamage;
  private final DefRef<EventDef> takeDamage;
  private final DefRef<EventDef> damaged;
  private final DefRef<EventDef> dealtDamage;
  private final DefRef<EventDef> takeHealing;
  private final DefRef<EventDef> healed;
  private final DefRef<EventDef> dying;

  Combat(World world) {
    this.world = world;
    health = world.stats.health;
    dealDamage = world.ref(CoreDefOf.DEAL_DAMAGE);
    takeDamage = world.ref(CoreDefOf.TAKE_DAMAGE);
    damaged = world.ref(CoreDefOf.DAMAGED);
    dealtDamage = world.ref(CoreDefOf.DEALT_DAMAGE);
    takeHealing = world.ref(CoreDefOf.TAKE_HEALING);
    healed = world.ref(CoreDefOf.HEALED);
    dying = world.ref(CoreDefOf.DYING);
    damageEvents =
        1L << dealDamage.index()
            | 1L << takeDamage.index()
            | 1L << damaged.index()
            | 1L << dealtDamage.index();
  }

  /** The pool that damage drains. At 0 its holder dies. */
  public DefRef<StatDef> health() {
    return health.ref;
  }

  /** Deals damage from the game's own code; {@code source} is null if nobody is to blame. */
  public Outcome damage(
      @Nullable Holder source, Holder target, double amount, List<DefRef<TagDef>> tags) {
    checkArgument(Double.isFinite(amount), "damage must be a finite number");
    EffectArgs args = world.calls().push(target, target, source);
    try {
      return damage(args, amount, tags);
    } finally {
      world.calls().pop();
    }
  }

  /** Deals damage from inside an effect: the actor of the arguments hurts their subject. */
  public Outcome damage(EffectArgs args, double amount, List<DefRef<TagDef>> tags) {
    Holder target = args.subject();
    Holder source = args.actor();
    if (args.item() == null && damageUnheard(source, target, amount, tags)) {
      return Outcome.APPLIED;
    }
    return isBeyondReach(target)
        ? Outcome.NOTHING
        : damageInFull(args, source, target, amount, tags);
  }

  /**
   * Deals damage if no handler on either side would hear of it and the target survives, as with
   * most hits. Otherwise it does nothing, and returns false.
   */
  @SuppressWarnings("ReferenceEquality") // A short cut: another empty list gives the same result.
  public boolean damageUnheard(
      @Nullable Holder source, Holder target, double amount, List<DefRef<TagDef>> tags) {
    if (target.hearsDamage || (source != null && source.hearsDamage) || !target.live) {
      return false;
    }
    double dealt =
        tags == UNTYPED
            ? amount
            : target.immunityTo(tags) == null ? resisted(amount, target, tags) : 0;
    if (dealt <= 0 || !drainPartly(target, dealt)) {
      return false;
    }
    cueDamage(source, target, dealt, tags);
    return true;
  }

  /** Heals from inside an effect: the actor of the arguments heals their subject. */
  public Outcome heal(EffectArgs args, double amount) {
    Holder target = args.subject();
    double offered =
        isBeyondReach(target) ? 0 : raise(takeHealing, target, args, amount, List.of());
    if (offered <= 0 || isBeyondReach(target)) {
      return offered == PREVENTED ? Outcome.CANCELLED : Outcome.NOTHING;
    }
    double before = target.stat(health.ref);
    target.stats().write(health, before + offered);
    double gained = target.stat(health.ref) - before;
    if (gained <= 0) {
      return Outcome.NOTHING;
    }
    world.cue(Cue.HEAL, args.actor(), target, gained, "");
    raise(healed, target, args, gained, List.of());
    return Outcome.APPLIED;
  }

  /** Brings a dead holder back with that much health; returns whether it did. */
  public boolean revive(@Nullable Holder source, Holder target, double newHealth) {
    if (!target.isDead() || !target.live || newHealth <= 0) {
      return false;
    }
    target.life = Life.ALIVE;
    target.signal(world.ref(CoreDefOf.DIED));
    world.cue(Cue.REVIVE, source, target, newHealth, "");
    target.stats().set(health.ref, newHealth);
    return true;
  }

  /** Whether an event is the {@code Dying} of one who has been healed, and so is over. */
  boolean isAverted(DefRef<EventDef> event, Holder holder) {
    return holder.life == Life.DYING && event.equals(dying) && holder.stat(health.ref) > 0;
  }

  /** Kills a holder that has no health left, unless a handler of {@code Dying} gives it some. */
  void checkDeath(Holder target) {
    if (target.life != Life.ALIVE || target.stat(health.ref) > 0) {
      return;
    }
    EffectArgs top = world.calls().top();
    EffectArgs args =
        top == null ? world.calls().push(target, target, null) : world.calls().push(top);
    args.setSubject(target);
    target.life = Life.DYING;
    try {
      boolean proceeds = raise(dying, target, args, 0, List.of()) != PREVENTED;
      if (proceeds && target.stat(health.ref) <= 0) {
        die(target, args);
      }
    } finally {
      target.life = target.life == Life.DYING ? Life.ALIVE : target.life;
      world.calls().pop();
    }
  }

  private void die(Holder target, EffectArgs args) {
    Holder killer = args.actor();
    target.life = Life.DEAD;
    target.signal(world.ref(CoreDefOf.DIED));
    world.cue(Cue.DEATH, killer, target, 0, "");
    raise(world.ref(CoreDefOf.DIED), target, args, 0, List.of());
    if (killer != target) {
      raise(world.ref(CoreDefOf.KILLED), killer, args, 0, List.of());
    }
  }

  private Outcome damageInFull(
      EffectArgs args,
      @Nullable Holder source,
      Holder target,
      double offered,
      List<DefRef<TagDef>> tags) {
    if (target.immunityTo(tags) != null) {
      return Outcome.NOTHING;
    }
    double amount = raise(dealDamage, source, args, Math.max(0, offered), tags);
    if (amount != PREVENTED && !isBeyondReach(target)) {
      amount = raise(takeDamage, target, args, amount, tags);
    }
    if (amount == PREVENTED) {
      return Outcome.CANCELLED;
    }
    amount = resisted(amount, target, tags);
    if (amount <= 0 || isBeyondReach(target)) {
      return Outcome.NOTHING;
    }
    double lost = amount;
    if (!drainPartly(target, amount)) {
      double before = target.stat(health.ref);
      target.stats().write(health, before - amount);
      lost = before - target.stat(health.ref);
    }
    // The kill belongs to this hit, and not to one that its reactions deal.
    boolean lethal = target.life == Life.ALIVE && target.stat(health.ref) <= 0;
    target.life = lethal ? Life.DYING : target.life;
    try {
      cueDamage(source, target, amount, tags);
      raise(damaged, target, args, amount, lost, tags);
      raise(dealtDamage, source, args, amount, lost, tags);
    } finally {
      target.life = lethal && target.life == Life.DYING ? Life.ALIVE : target.life;
      checkDeath(target);
    }
    return Outcome.APPLIED;
  }

  /** Takes from health if that leaves it above 0 and needs no limit to be computed; else false. */
  private boolean drainPartly(Holder target, double amount) {
    double left = target.health - amount;
    if (left > health.floor && !target.mayOverflow) {
      target.health = left;
      if (health.watched || target.observed) {
        target.stats().signal(health);
      }
      return true;
    }
    return false;
  }

  private static boolean isBeyondReach(Holder target) {
    return target.isDead() || !target.live;
  }

  private static double resisted(double amount, Holder target, List<DefRef<TagDef>> tags) {
    double left = amount;
    for (int i = 0; i < tags.size(); i++) {
      left *= tags.get(i).get().damageFactor(target);
    }
    return left;
  }

  private void cueDamage(
      @Nullable Holder source, Holder target, double amount, List<DefRef<TagDef>> tags) {
    if (world.hasCueListener()) {
      world.cue(Cue.DAMAGE, source, target, amount, tags.isEmpty() ? "" : tags.get(0).id());
    }
  }

  /** The amount as the handlers have left it, or {@link #PREVENTED}. */
  private double raise(
      DefRef<EventDef> ref,
      @Nullable Holder on,
      EffectArgs args,
      double amount,
      List<DefRef<TagDef>> tags) {
    return raise(ref, on, args, amount, 0, tags);
  }

  private double raise(
      DefRef<EventDef> ref,
      @Nullable Holder on,
      EffectArgs args,
      double amount,
      double lost,
      List<DefRef<TagDef>> tags) {
    // An item's handlers speak for the one who uses it, and not for the victim.
    Holder item = args.item();
    if (item != null
        && on == args.subject()
        && !ref.equals(dealDamage)
        && !ref.equals(dealtDamage)) {
      item = null;
    }
    if (on == null || !(on.listensTo(ref) || (item != null && item.listensTo(ref)))) {
      return Math.max(0, amount);
    }
    try (Event event = world.event(ref)) {
      event
          .setSource(args.actor())
          .setTarget(args.subject())
          .setItem(item)
          .setCause(args.self())
          .setTags(tags)
          .set(0, amount)
          .set(1, lost);
      return event.raise(on) ? Math.max(0, event.get(0)) : PREVENTED;
    }
  }
}
