package dev.defsmith.core.conflict;

import com.google.common.collect.Lists;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.code.PatchedMethod;
import dev.defsmith.core.conflict.Conflict.Action;
import dev.defsmith.core.conflict.Conflict.Claim;
import dev.defsmith.core.conflict.Conflict.Decider;
import dev.defsmith.core.conflict.Conflict.Loser;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.history.History;
import dev.defsmith.core.history.Timeline;
import dev.defsmith.core.patch.DefName;
import dev.defsmith.core.read.Parallel;
import dev.defsmith.core.read.Replacements.Replacement;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds every conflict of a load. */
public final class Conflicts {
  private final History history;
  private final XmlContext context;
  private final Meanings meanings;
  private final Referee referee;

  private Conflicts(History history, @Nullable Binding binding, XmlContext context) {
    this.history = history;
    this.context = context;
    this.meanings = new Meanings(context.vocabulary(), binding);
    this.referee = new Referee(context.mods());
  }

  /** Values, then whole defs, then methods, each by subject. */
  public static List<Conflict> find(
      History history, List<PatchedMethod> methods, @Nullable Binding binding, XmlContext context) {
    Conflicts search = new Conflicts(history, binding, context);
    List<Conflict> all = new ArrayList<>(search.values());
    all.addAll(search.wholeDefs());
    methods.forEach(method -> all.add(search.method(method)));
    all.removeIf(conflict -> conflict.losers().isEmpty());
    all.sort(Comparator.comparing(Conflict::kind).thenComparing(Conflict::subject));
    return List.copyOf(all);
  }

  private List<Conflict> values() {
    Set<Origin> dead = new HashSet<>();
    history.replacements().forEach(made -> dead.add(made.replaced().origin()));
    List<Timeline> contested =
        history.timelines().stream()
            .filter(timeline -> timeline.editors().size() > 1)
            .filter(timeline -> !dead.contains(timeline.def().origin()))
            .filter(timeline -> context.requirements().areMet(timeline.def()))
            .toList();
    return Parallel.map(
            contested,
            timeline -> new LostEdits(timeline, history.overlay(), meanings, referee).find())
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private List<Conflict> wholeDefs() {
    List<Replacement> all = new ArrayList<>(history.replacements());
    history.timelines().forEach(timeline -> all.addAll(timeline.replacements()));
    // Each def that stands at the end of a line of replacements, with those before it.
    Map<Origin, List<Element>> lines = new LinkedHashMap<>();
    for (Replacement made : all) {
      List<Element> line = lines.remove(made.replaced().origin());
      line = line != null ? line : Lists.newArrayList(made.replaced());
      line.add(made.by());
      lines.put(made.by().origin(), line);
    }
    return lines.values().stream().map(this::wholeDef).toList();
  }

  private Conflict wholeDef(List<Element> line) {
    Element last = line.get(line.size() - 1);
    Claim winner = new Claim(Action.DEFINES, "", last.origin());
    List<Loser> losers =
        Lists.reverse(line).stream()
            .filter(def -> !def.mod().equals(winner.mod()))
            .map(def -> referee.overrule(new Claim(Action.DEFINES, "", def.origin()), winner))
            .toList();
    return new Conflict(Conflict.Kind.DEF, subject(last), "", winner, losers);
  }

  private Conflict method(PatchedMethod method) {
    PatchedMethod.Link outermost = method.chain().get(0);
    List<Loser> losers = new ArrayList<>();
    for (PatchedMethod.Link link : method.chain()) {
      if (!link.mod().equals(outermost.mod())) {
        Decider decider =
            link.priority() != outermost.priority()
                ? Decider.PRIORITY
                : referee.order(link.mod(), outermost.mod());
        losers.add(new Loser(claim(link), decider));
      }
    }
    return new Conflict(Conflict.Kind.METHOD, method.target(), "", claim(outermost), losers);
  }

  private static Claim claim(PatchedMethod.Link link) {
    return new Claim(Action.PATCHES, link.kind() + " " + link.patch(), link.origin());
  }

  static String subject(Element def) {
    return (def.name() + " " + DefName.of(def)).strip();
  }
}
