package dev.defsmith.defs.scenario;

import com.google.common.base.CaseFormat;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.defs.ability.Refusal;
import dev.defsmith.defs.ability.Refusal.Reason;
import dev.defsmith.defs.ability.Result;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.world.Who;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A step in which a character tries an action, which must go through unless it says otherwise. */
abstract class Attempt implements Located {
  @DefDoc("The character.")
  @DefRequired
  @XmlAttribute
  private Who who;

  @DefDoc("The reason for which it must be refused.")
  @XmlAttribute
  private @Nullable Reason refused;

  @DefRequired private Origin origin;

  abstract Result attempt(Chara chara, Play play);

  @Override
  public final void run(Play play) {
    Optional<Refusal> refusal = attempt(who.require(play.args(), Chara.class), play).refusal();
    Reason reason = refusal.map(Refusal::reason).orElse(null);
    refusal.ifPresent(why -> play.say("  refused: " + why.message()));
    if (refused != null || reason != null) {
      play.expect(
          "the action",
          words(refused),
          words(reason)
              + (reason == refused
                  ? ""
                  : refusal.map(why -> " (" + why.message() + ")").orElse("")),
          origin);
    }
  }

  @Override
  public final Origin origin() {
    return origin;
  }

  private static String words(@Nullable Reason reason) {
    return reason == null
        ? "done"
        : "refused as " + CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.UPPER_CAMEL, reason.name());
  }
}
