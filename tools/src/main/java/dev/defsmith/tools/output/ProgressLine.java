package dev.defsmith.tools.output;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.defsmith.core.Progress;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** One line on a terminal that shows how far a long load has come, and then goes away. */
public final class ProgressLine implements Consumer<Progress>, AutoCloseable {
  private static final long QUIET_NANOS = 500_000_000;
  private static final long REFRESH_NANOS = 80_000_000;
  private static final int BAR = 20;
  private static final String ERASE = "\r\033[K";

  private final Channel terminal;
  private final LongSupplier clock;
  private long due;
  private boolean shown;
  private boolean closed;

  /**
   * @param clock in nanoseconds
   */
  public ProgressLine(Channel terminal, LongSupplier clock) {
    this.terminal = terminal;
    this.clock = clock;
    this.due = clock.getAsLong() + QUIET_NANOS;
  }

  @Override
  public synchronized void accept(Progress progress) {
    if (closed || !terminal.isTerminal() || clock.getAsLong() - due < 0) {
      return;
    }
    due = clock.getAsLong() + REFRESH_NANOS;
    shown = true;
    String bar = Strings.padEnd("#".repeat((int) (progress.fraction() * BAR)), BAR, ' ');
    String mod = Ascii.truncate(Channel.harmless(progress.mod()), 40, "...");
    terminal.raw(ERASE + "[" + bar + "] " + Words.id(progress.stage()) + " " + mod);
    terminal.flush();
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (shown) {
      terminal.raw(ERASE);
      terminal.flush();
    }
  }
}
