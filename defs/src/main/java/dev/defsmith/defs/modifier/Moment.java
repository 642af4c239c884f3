package dev.defsmith.defs.modifier;

import dev.defsmith.defs.world.Handler;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The lifecycle events. Each is the {@code EventDef} of Core that has its name. */
enum Moment {
  APPLY("Core.Apply"),
  REFRESH("Core.Refresh"),
  STACK("Core.Stack"),
  INTERVAL("Core.Interval"),
  EXPIRE("Core.Expire"),
  REMOVE("Core.Remove");

  private final String id;

  Moment(String id) {
    this.id = id;
  }

  boolean isHeardBy(Handler handler) {
    return handler.event().id().equals(id);
  }

  /** The handlers of this moment, in the order in which they run. */
  List<Handler> among(List<Handler> handlers) {
    List<Handler> own = new ArrayList<>();
    for (Handler handler : handlers) {
      if (isHeardBy(handler)) {
        own.add(handler);
      }
    }
    if (own.size() > 1) {
      own.sort(Comparator.comparingInt(Handler::priority).reversed());
    }
    return own;
  }
}
