package dev.defsmith.patches.weave;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread's next call into a patched method's own body. Public only for woven code.
 *
 * <p>A loaded class cannot gain methods, so a body stays where it is. The innermost patch reaches
 * it by opening the gate and calling the method again. Passing shuts the gate, so that recursion is
 * patched at every level.
 */
public final class Gate {
  private static final Gate NOBODY = new Gate(null);
  private static final ThreadLocal<Gate> OWN = new ThreadLocal<>();

  /** Only a cache of {@link #OWN}, by thread id; several times quicker to read. */
  private static final Gate[] RECENT = new Gate[256];

  static {
    forgetThreads();
  }

  /** The id of the junction that is open, or 0. A field, as a full stack has no room for a call. */
  public int open;

  private final @Nullable Thread thread;

  // Keeps the gates of two threads out of one cache line.
  long pad0, pad1, pad2, pad3, pad4, pad5, pad6, pad7;

  private Gate(@Nullable Thread thread) {
    this.thread = thread;
  }

  /** The gate of this thread. */
  public static Gate current() {
    Thread thread = Thread.currentThread();
    Gate gate = RECENT[slot(thread)];
    return gate.thread == thread ? gate : find(thread);
  }

  /** Whether this call is the one that was let in. */
  public static boolean admits(int junction) {
    Gate gate = current();
    if (gate.open != junction) {
      return false;
    }
    gate.open = 0;
    return true;
  }

  private static int slot(Thread thread) {
    return (int) thread.getId() & 255;
  }

  private static Gate find(Thread thread) {
    Gate gate = OWN.get();
    if (gate == null) {
      gate = new Gate(thread);
      OWN.set(gate);
    }
    RECENT[slot(thread)] = gate;
    return gate;
  }

  /** Empties the cache, where a thread that has ended could keep a mod's class loader alive. */
  static void forgetThreads() {
    Arrays.fill(RECENT, NOBODY);
  }
}
