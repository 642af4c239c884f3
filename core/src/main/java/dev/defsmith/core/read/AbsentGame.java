package dev.defsmith.core.read;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.mod.ModFile.Kind;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Gathers into one error the faults that may only mean that RimWorld's own defs were not given, so
 * that they do not bury the rest.
 */
public final class AbsentGame {
  private static final String GAME = "Ludeon.RimWorld";
  private static final int EXAMPLES = 3;

  private final boolean absent;
  private final List<Node> parents = new ArrayList<>();
  private final List<Node> operations = new ArrayList<>();

  AbsentGame(ModList mods, Dialect dialect) {
    absent =
        dialect == Dialect.RIMWORLD
            && mods.find(GAME).map(game -> game.files(Kind.DEFS).isEmpty()).orElse(true);
  }

  /** Takes a {@code ParentName} that no mod has, if the game is absent. */
  public boolean explainsParent(Node name) {
    return absent && parents.add(name);
  }

  /** Takes an operation whose def no mod has, if the game is absent. */
  public boolean explainsOperation(Node operation) {
    return absent && operations.add(operation);
  }

  public Optional<Diagnostic> summary() {
    if (parents.isEmpty() && operations.isEmpty()) {
      return Optional.empty();
    }
    Diagnostic summary =
        ReadFault.GAME_DEFS_ABSENT
            .error(
                (parents.isEmpty() ? operations : parents).get(0).origin(),
                "the game's own defs are absent, and no mod has what is named by "
                    + count(parents, "ParentName")
                    + " and "
                    + count(operations, "patch operation"))
            .withHelp("add the game's Data folder as one more PATH, and each of these is checked");
    for (Node name : parents.subList(0, Math.min(EXAMPLES, parents.size()))) {
      summary = summary.withRelated(name.origin(), "no parent is called " + name.text());
    }
    for (Node operation : operations.subList(0, Math.min(EXAMPLES, operations.size()))) {
      summary = summary.withRelated(operation.origin(), "this operation finds no def");
    }
    return Optional.of(summary);
  }

  private static String count(List<Node> nodes, String noun) {
    return nodes.size() + " " + noun + (nodes.size() == 1 ? "" : "s");
  }
}
