package dev.defsmith.defs.save;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Origin;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The warnings of one restoration. Each is given once, at its first place, with a count. */
final class Notes {
  private final Map<String, Diagnostic> first = new LinkedHashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();

  /** Something has no place in today's content. */
  void kept(Origin origin, String why) {
    add(
        SaveCode.SAVE_DATA_KEPT
            .warning(origin, why)
            .withHelp(
                "its data stays in later saves, and returns with its mod; a renamed def needs <FormerIds>"));
  }

  /** Something could not be put back as it was. */
  void changed(Origin origin, String how) {
    add(SaveCode.SAVE_DATA_CHANGED.warning(origin, how));
  }

  List<Diagnostic> list() {
    return first.values().stream()
        .map(
            note -> {
              int count = counts.getOrDefault(note.message(), 1);
              return count == 1 ? note : note.withNote("in " + count + " places");
            })
        .toList();
  }

  void add(Diagnostic note) {
    first.putIfAbsent(note.message(), note);
    counts.merge(note.message(), 1, Integer::sum);
  }
}
