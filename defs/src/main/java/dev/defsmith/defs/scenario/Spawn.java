package dev.defsmith.defs.scenario;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.EntityChoice;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.defs.world.Where;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefPattern;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Creates something and names it. */
@DefDoc("Creates a character, item or feat, and names it for the later steps.")
public final class Spawn extends EntityChoice implements Located {
  @DefDoc("Its name in later expressions.")
  @DefPattern("[\\p{L}_][\\p{L}\\p{M}\\d_]*")
  @XmlAttribute
  private @Nullable String name;

  @DefDoc("Its square, or the character that obtains it. By default, the first free square.")
  @XmlAttribute
  private @Nullable Where at;

  @DefDoc("Its team, in place of its def's.")
  @XmlAttribute
  private @Nullable String team;

  @DefDoc("The name of the clock that counts its turns; the world's own by default.")
  @XmlAttribute
  private String clock = "";

  @DefDoc("Stats to set, in this order, as in <Health>40</Health>.")
  private Map<DefRef<StatDef>, Formula> stats = Map.of();

  @DefRequired private Origin origin;

  @Override
  public void run(Play play) {
    // Its traits and combos start once it has its team, its stats and its place.
    CallStack calls = play.world().calls();
    calls.begin();
    try {
      play.addSpawned(spawn(play));
    } finally {
      calls.end();
    }
  }

  @Override
  public Origin origin() {
    return origin;
  }

  Optional<String> name() {
    return Optional.ofNullable(name);
  }

  private Holder spawn(Play play) {
    Holder holder = create(play.world());
    holder.setClock(play.world().clock(clock));
    if (team != null) {
      holder.setTeam(team);
    }
    if (name != null && holder.isUnit()) {
      holder.setName(name);
    }
    stats.forEach((stat, value) -> holder.stats().set(stat, value.number(play.args())));
    if (at != null
        && holder instanceof Item item
        && at.holder(play.args()) instanceof Chara chara) {
      play.say(chara + " obtains " + item + (item.count() > 1 ? " x" + item.count() : ""));
      return chara.obtain(item);
    } else if (!play.map()
        .place(holder, at != null ? at.cell(play.args()) : play.freeCell(holder))) {
      throw Play.impossible(
          origin, holder + " cannot be placed there: the square is off the map, blocked or taken");
    }
    return holder;
  }
}
