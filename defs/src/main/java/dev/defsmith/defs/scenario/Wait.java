package dev.defsmith.defs.scenario;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.defs.clock.Clock;
import dev.defsmith.defs.expression.Formula;
import dev.defsmith.defs.expression.Numbers;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/** Lets time pass. */
@DefDoc("Lets time pass.")
public record Wait(
    @DefDoc("How many time units.") @DefRequired @XmlAttribute Formula time,
    @DefDoc("The length of each frame, such as 1 / 60; by default it all passes at once.")
        @XmlAttribute
        @Nullable Formula step,
    @DefDoc("The name of the clock; the world's own by default.") @XmlAttribute @DefDefault("")
        String clock,
    Origin origin)
    implements Located {
  private static final int MOST = 1_000_000;

  @Override
  public void run(Play play) {
    double total = time.number(play.args());
    double frame = step == null ? total : step.number(play.args());
    if (total < 0 || total > MOST || (total > 0 && (frame <= 0 || total / frame > MOST))) {
      throw Play.impossible(
          origin,
          "a scenario can wait from 0 to " + MOST + " time units, in as many steps at most");
    }
    play.say(
        "time passes: "
            + Numbers.format(total)
            + (clock.isEmpty() ? "" : " on the clock " + clock));
    Clock running = play.world().clock(clock);
    int frames = total == 0 ? 0 : (int) Numbers.floor(total / frame);
    for (int i = 0; i < frames; i++) {
      running.pass(frame);
    }
    running.pass(Math.max(0, total - frames * frame));
  }
}
