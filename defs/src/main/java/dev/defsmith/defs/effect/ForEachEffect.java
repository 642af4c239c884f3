package dev.defsmith.defs.effect;

import static java.util.Objects.requireNonNull;

import dev.defsmith.defs.expression.Condition;
import dev.defsmith.defs.expression.Scope;
import dev.defsmith.defs.selector.Selector;
import dev.defsmith.defs.world.Board;
import dev.defsmith.defs.world.CallStack;
import dev.defsmith.defs.world.CellTerm;
import dev.defsmith.defs.world.Effect;
import dev.defsmith.defs.world.EffectArgs;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.Group;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.Outcome;
import dev.defsmith.defs.world.Role;
import dev.defsmith.defs.world.Selection;
import dev.defsmith.schemas.Checked;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefRequired;
import dev.defsmith.schemas.Problems;
import jakarta.xml.bind.annotation.XmlAttribute;
import org.jspecify.annotations.Nullable;

/**
 * Applies an effect to each member of a group. The members are fixed before the first is touched.
 */
@DefDoc(
    "Applies an effect to each unit, or each square, that a step or a selector covers. A shape leaves out the dead.")
public record ForEachEffect(
    @DefDoc("The name of a targeting step.") @XmlAttribute @Nullable Group in,
    @DefDoc("A selector of its own, in place of In.") @Nullable Selector select,
    @DefDoc("What % is in If and in the effect.") @XmlAttribute @DefDefault("Unit") Each each,
    @DefDoc("What a member must satisfy.") @XmlAttribute(name = "If") @Nullable Condition condition,
    @DefDoc("The effect.") @DefRequired Effect effect)
    implements Effect, Checked {

  public enum Each {
    UNIT,
    CELL
  }

  @Override
  public Outcome apply(EffectArgs outer) {
    CallStack calls = outer.world().calls();
    Selection members = calls.borrow();
    EffectArgs args = calls.push(outer);
    try {
      collect(args, members);
      Outcome outcome = Outcome.NOTHING;
      for (int i = 0; i < members.size(); i++) {
        Holder member = members.holder(i);
        if (member == null || member.isLive()) {
          outcome = outcome.and(effect.apply(members.focus(i, args)));
        }
      }
      return outcome;
    } finally {
      calls.giveBack(members);
      calls.pop();
    }
  }

  @Override
  public void declare(Scope scope, Object child) {
    Effect.super.declare(scope, child);
    if (child == condition || child == effect) {
      scope.define("%", each == Each.UNIT ? Role.SUBJECT : new CellTerm.Current());
    }
  }

  @Override
  public void check(Problems problems) {
    if ((in == null) == (select == null)) {
      problems.error(
          "",
          "ForEachEffect needs either In or <Select>",
          "name a targeting step with In, or add a selector");
    }
  }

  private void collect(EffectArgs args, Selection members) {
    if (select != null) {
      select.coverAll(args, members);
    } else {
      members.addAll(requireNonNull(in).group(args));
    }
    GameMap map = args.map();
    int kept = 0;
    for (int i = 0; i < members.size(); i++) {
      Holder unit = each == Each.UNIT ? members.unit(i, map) : null;
      if (each == Each.UNIT ? unit != null : members.cell(i) != Board.NOWHERE) {
        members.set(kept++, unit, members.cell(i));
      }
    }
    members.truncate(kept);
    if (condition != null) {
      members.keep(condition, args);
    }
  }
}
