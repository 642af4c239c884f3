package dev.defsmith.defs.world;

import dev.defsmith.core.diagnostic.Code;

/** Faults in rules, found at load or while the game runs. */
public enum RuleCode implements Code {
  STAT_CYCLE,
  BAD_ARGUMENT,
  RULE_MISUSE,
  RULE_LOOP
}
