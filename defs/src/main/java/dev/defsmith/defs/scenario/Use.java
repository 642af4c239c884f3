package dev.defsmith.defs.scenario;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.defs.ability.Ability;
import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.ability.Result;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.Where;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Uses an ability. */
@DefDoc("A character uses an ability that it has.")
public final class Use extends Attempt {
  @DefDoc("The ability.")
  @DefRequired
  @XmlAttribute
  private DefRef<AbilityDef> ability;

  @DefDoc("The first pick.")
  @XmlAttribute
  private @Nullable Where on;

  @DefDoc("The later picks.")
  private List<Where> then = List.of();

  @Override
  Result attempt(Chara chara, Play play) {
    return find(chara, ability, origin())
        .use(
            Stream.concat(Stream.ofNullable(on), then.stream())
                .map(play::pick)
                .toArray(Pick[]::new));
  }

  static Ability find(Chara chara, DefRef<AbilityDef> ability, Origin origin) {
    return chara
        .ability(ability.get())
        .orElseThrow(() -> Play.impossible(origin, chara + " does not have " + ability));
  }
}
