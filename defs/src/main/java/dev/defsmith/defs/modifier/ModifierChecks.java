package dev.defsmith.defs.modifier;

import dev.defsmith.schemas.Problems;

/** Finds the settings of a linked {@link ModifierDef} that cannot work, or that do nothing. */
record ModifierChecks(ModifierDef def, Problems problems) {
  void run() {
    checkTimes();
    checkConditions();
    checkHandlers();
  }

  private void checkTimes() {
    if (def.maxDuration != null && def.maxDuration.constantOr(0) < 0) {
      problems.warning(
          "maxDuration", "a negative MaxDuration ends it at once", "leave it out for no limit");
    }
    if (def.interval == null && (def.resetInterval || def.scaleInterval)) {
      problems.warning(
          def.resetInterval ? "resetInterval" : "scaleInterval",
          "this has no effect without an Interval",
          "remove it, or add one");
    }
    if ((def.stacking == Stacking.PER_STACK || def.stacking == Stacking.COPIES)
        && (def.refresh == Refresh.EXTEND || def.refresh == Refresh.LONGEST)) {
      problems.warning(
          "refresh",
          "this Refresh has no effect, as each stack or copy has a timer of its own",
          "remove it, or write Stacking=\"Shared\"");
    }
  }

  private void checkConditions() {
    if (def.gate != null && def.autoApply != null) {
      problems.error("gate", "a combo cannot have a <Gate> too", "move its rules to <AutoApply>");
    }
    if (def.autoApply != null && def.autoApply.condition().isEmpty()) {
      problems.error("autoApply", "AutoApply needs an If", "say when it applies itself");
    }
    if (def.requires == null && (def.whenUnmet != WhenUnmet.REMOVE || def.grace > 0)) {
      problems.error(
          def.grace > 0 ? "grace" : "whenUnmet",
          "this has no meaning without <Requires>",
          "add the condition");
    }
    if (def.checkEvery.isPresent() && def.requires == null && def.autoApply == null) {
      problems.warning(
          "checkEvery",
          "this has no effect without <Requires> or <AutoApply>",
          "to run handlers regularly, write Interval");
    }
  }

  private void checkHandlers() {
    if (def.refresh == Refresh.NONE && hears(Moment.REFRESH)) {
      problems.error(
          "handlers",
          def.id() + " has a handler of Refresh, and never refreshes",
          "remove Refresh=\"None\"");
    }
    if (def.interval == null && hears(Moment.INTERVAL)) {
      problems.error(
          "handlers",
          def.id() + " has a handler of Interval, and no Interval",
          "add the time between two of them, as in Interval=\"1\"");
    }
    if (def.stacking == Stacking.NONE && def.maxStacks().isEmpty() && hears(Moment.STACK)) {
      problems.error(
          "handlers",
          def.id() + " has a handler of Stack, and does not stack",
          "add MaxStacks or Stacking");
    }
  }

  private boolean hears(Moment moment) {
    return def.handlers().stream().anyMatch(moment::isHeardBy);
  }
}
