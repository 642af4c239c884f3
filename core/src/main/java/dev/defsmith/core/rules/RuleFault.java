package dev.defsmith.core.rules;

import dev.defsmith.core.diagnostic.Code;

/** What can come of a designer's rule. */
enum RuleFault implements Code {
  RULE_VIOLATED,
  BAD_RULE,
  RULE_FAILED,
  RULE_SELECTS_NOTHING
}
