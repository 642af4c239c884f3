package dev.defsmith.game;

import com.google.common.collect.EvictingQueue;
import dev.defsmith.core.Content;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.language.Language;
import dev.defsmith.core.language.Named;
import dev.defsmith.defs.ability.AbilityDef;
import dev.defsmith.defs.ability.Refusal;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.world.Cue;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.LabelledDef;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;

/** Turns the cues of the rules into lines for the log, and numbers that rise from a square. */
final class Journal {
  private static final int KEPT = 20;

  /** A line is put into words when it is drawn, so it follows the language. */
  record Line(Function<Language, String> words, boolean isFault) {}

  /** The newest first. */
  final Deque<Line> lines = new ArrayDeque<>();

  /** Damage and healing that the view has yet to show. */
  final Queue<Cue> unshown = EvictingQueue.create(KEPT);

  private final Content content;

  Journal(Content content) {
    this.content = content;
  }

  void hear(Cue cue) {
    Holder who = cue.target();
    String key =
        switch (cue.name()) {
          case Cue.DAMAGE -> cue.amount() > 0 ? "Game.Damaged" : null;
          case Cue.HEAL -> cue.amount() > 0 ? "Game.Healed" : null;
          case Cue.DEATH -> "Game.Died";
          case Cue.APPLY -> "Game.Applied";
          case Cue.REMOVE -> "Game.Ended";
          default -> null;
        };
    if (key == null || who == null || (who.isDead() && cue.name().equals(Cue.REMOVE))) {
      return;
    } else if (cue.name().equals(Cue.DAMAGE) || cue.name().equals(Cue.HEAL)) {
      unshown.add(cue);
    }
    Object what =
        content.defs().find(ModifierDef.class, cue.detail()).<Object>map(this::newest).orElse("");
    say(key, Map.of("who", newest(who.props()), "what", what, "count", cue.amount()));
  }

  void refused(AbilityDef ability, Refusal refusal) {
    String key =
        switch (refusal.reason()) {
          case COOLDOWN -> "Game.Cooling";
          case NO_TARGET, BAD_TARGET -> "Game.NoTarget";
          default -> "Game.Refused";
        };
    say(key, Map.of("what", newest(ability)));
  }

  /** A line outlives reloads, and a language translates only the defs of its own load. */
  private Named newest(LabelledDef def) {
    return language ->
        content
            .defs()
            .find(def.getClass(), def.id())
            .map(now -> now.name(language))
            .orElseGet(def::name);
  }

  void say(String key, Map<String, ?> arguments) {
    add(new Line(language -> language.text(key, arguments), false));
  }

  void fault(Diagnostic fault) {
    fault((fault + "\n" + fault.help()).strip());
  }

  void fault(String message) {
    add(new Line(language -> message, true));
  }

  private void add(Line line) {
    lines.addFirst(line);
    if (lines.size() > KEPT) {
      lines.removeLast();
    }
  }
}
