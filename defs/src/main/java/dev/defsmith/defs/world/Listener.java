package dev.defsmith.defs.world;

/** A handler of a live aspect, as it stands in a chain. */
final class Listener {
  final RuleAspect<?> aspect;
  final Handler handler;
  final int event;
  final int priority;

  /** Rises with each listener that joins any chain of the world. */
  long serial;

  Listener(RuleAspect<?> aspect, Handler handler) {
    this.aspect = aspect;
    this.handler = handler;
    this.event = handler.event().index();
    this.priority = handler.priority();
  }

  boolean follows(int otherPriority, long otherSerial) {
    return priority != otherPriority ? priority < otherPriority : serial > otherSerial;
  }
}
