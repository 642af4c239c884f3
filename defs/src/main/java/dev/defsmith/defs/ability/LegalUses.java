package dev.defsmith.defs.ability;

import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.Pick;
import dev.defsmith.defs.world.Selection;
import java.util.ArrayList;
import java.util.List;

/** Tries every candidate of every step of one use. */
final class LegalUses {
  private final Use use;
  private final List<Pick> chosen = new ArrayList<>();
  private final List<List<Pick>> found = new ArrayList<>();

  private LegalUses(Use use) {
    this.use = use;
  }

  static List<List<Pick>> of(Use use) {
    LegalUses search = new LegalUses(use);
    if (use.checkGate() == null) {
      search.complete();
    }
    return search.found;
  }

  private void complete() {
    if (use.takeSilentSteps() != null) {
      return;
    } else if (!use.picks.isComplete()) {
      tryCandidates();
    } else if (use.checkEffect() == null) {
      found.add(List.copyOf(chosen));
    }
  }

  private void tryCandidates() {
    int step = use.picks.size();
    CallStack calls = use.user.world().calls();
    Selection candidates = calls.borrow();
    use.fill(candidates, use.step()::select);
    for (int i = 0; i < candidates.size(); i++) {
      Pick aim = new Pick(candidates.holder(i), candidates.cell(i));
      use.picks.addAim(aim);
      chosen.add(aim);
      complete();
      chosen.remove(chosen.size() - 1);
      use.picks.truncate(step);
    }
    calls.giveBack(candidates);
  }
}
