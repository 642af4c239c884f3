package dev.defsmith.defs.ability;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.world.Event;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.RuleAspect;
import dev.defsmith.defs.world.TagDef;
import dev.defsmith.schemas.DefRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An ability that a character has: its own, or one that an item or a modifier grants. */
public class Ability extends RuleAspect<AbilityDef> {
  public Ability(AbilityDef def) {
    super(def);
  }

  /**
   * The abilities of a holder and of the items that it carries, whether it can use them now or not.
   */
  public static List<Ability> of(Holder user) {
    return user.nested(Ability.class).stream()
        .filter(ability -> ability.user() == user && ability.props().effect().isPresent())
        .toList();
  }

  /** Who can use it: its bearer or, if that is carried, the carrier. Null if it is not active. */
  public final @Nullable Holder user() {
    Holder bearer = isActive() ? bearer() : null;
    return bearer == null || bearer.carrier() == null ? bearer : bearer.carrier();
  }

  /**
   * Starts to pick targets. Nothing changes until the commit.
   *
   * @throws IllegalStateException if nobody has this ability
   */
  public final Targeting begin() {
    return new Targeting(newUse());
  }

  /** Uses it at once, with one pick for each step that asks. */
  public final Result use(Pick... picks) {
    Use use = newUse();
    Refusal refusal = use.checkGate();
    for (int i = 0; refusal == null && i < picks.length; i++) {
      refusal = use.answer(picks[i]);
    }
    return refusal != null ? Result.refused(refusal) : Deed.perform(use);
  }

  /** Every list of picks with which {@link #use} would go ahead now, for an AI to choose from. */
  public final List<List<Pick>> legalUses() {
    return LegalUses.of(newUse());
  }

  /** Its tags describe the action, and not its user. */
  @Override
  public List<DefRef<TagDef>> grantedTags() {
    return List.of();
  }

  @Override
  public boolean forwards(Class<?> callback) {
    return true;
  }

  @Override
  public boolean stacksWith(RuleAspect<?> other) {
    return getClass() == Ability.class && isAsMadeLike(other);
  }

  /** Its handlers leave alone what the user's other abilities do. */
  @Override
  protected boolean hears(Event event) {
    return !(event.cause() instanceof Ability other) || other == this || other.user() != user();
  }

  private Use newUse() {
    Holder user = user();
    checkState(user != null, "nobody has %s", this);
    return new Use(this, requireNonNull(user));
  }
}
