package dev.defsmith.patches.weave;

import dev.defsmith.patches.check.Patch;
import dev.defsmith.patches.check.Site;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;

/** Tells one patch's own exceptions from those that only pass through it. Public for woven code. */
public final class Blame {
  private final Patch patch;
  private final Site site;
  private final Consumer<PatchFailure> listener;

  @SuppressWarnings("ThreadLocalUsage") // One for each patch; its values hold nothing strongly.
  private final ThreadLocal<Set<Throwable>> passing = new ThreadLocal<>();

  Blame(Patch patch, Site site, Consumer<PatchFailure> listener) {
    this.patch = patch;
    this.site = site;
    this.listener = listener;
  }

  /** Notes an exception that came out of the original, and returns it. */
  public static Throwable passes(Throwable exception, Blame blame) {
    if (!(exception instanceof VirtualMachineError)) {
      blame.passing().add(exception);
    }
    return exception;
  }

  /** Reports an exception that came out of the patch, if it began there, and returns it. */
  public static Throwable leaves(Throwable exception, Blame blame) {
    // Whoever meets the end of the stack or heap need not be at fault, and has no room to report.
    if (!(exception instanceof VirtualMachineError) && !blame.passing().remove(exception)) {
      blame.report(exception);
    }
    return exception;
  }

  private Set<Throwable> passing() {
    Set<Throwable> exceptions = passing.get();
    if (exceptions == null) {
      exceptions = Collections.newSetFromMap(new WeakHashMap<>());
      passing.set(exceptions);
    }
    return exceptions;
  }

  private void report(Throwable exception) {
    String text = "thrown by mod " + patch.mod() + ": " + patch + " on " + site;
    boolean noted = false;
    for (Throwable suppressed : exception.getSuppressed()) {
      if (suppressed instanceof Note note) {
        if (!text.equals(note.getMessage())) {
          return; // It began in another patch, on a method that this one called.
        }
        noted = true;
      }
    }
    if (!noted) {
      exception.addSuppressed(new Note(text));
    }
    try {
      listener.accept(new PatchFailure(patch.mod(), patch.toString(), site.toString(), exception));
    } catch (RuntimeException e) {
      System.getLogger(Blame.class.getName())
          .log(System.Logger.Level.ERROR, "The listener for patch failures threw", e);
    }
  }

  /** The line that names the mod in a printed stack trace. */
  private static final class Note extends Exception {
    Note(String text) {
      super(text, null, false, false);
    }
  }
}
