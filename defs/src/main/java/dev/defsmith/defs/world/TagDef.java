package dev.defsmith.defs.world;

import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefRef;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** A word that modifiers, abilities, items and damage can carry. */
@DefDoc(
    "A label for modifiers, abilities and damage; also an item category, a damage type or an element.")
public record TagDef(
    DefHeader header,
    @DefDoc("The stat that lessens damage with this tag: 0.25 takes off a quarter.") @XmlAttribute
        @Nullable DefRef<StatDef> damageResistance,
    @DefDoc("The stat that shortens modifiers with this tag: 0.5 halves them.") @XmlAttribute
        @Nullable DefRef<StatDef> statusResistance,
    @DefDoc("The pool that damage of this element fills.") @XmlAttribute
        @Nullable DefRef<StatDef> buildUp)
    implements Def {
  /** What a holder's resistance leaves of damage with this tag. */
  public double damageFactor(Holder holder) {
    return factor(damageResistance, holder);
  }

  /** What a holder's resistance leaves of the duration of a modifier with this tag. */
  public double durationFactor(Holder holder) {
    return factor(statusResistance, holder);
  }

  private static double factor(@Nullable DefRef<StatDef> resistance, Holder holder) {
    return resistance == null ? 1 : Math.max(0, 1 - holder.stat(resistance));
  }
}
