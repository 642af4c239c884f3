package dev.defsmith.core.diagnostic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Collects the faults of one run, from any thread. A fault that is reported again, as by each child
 * of a faulty parent, is kept once, and the result does not depend on the order of the reports.
 */
public final class Diagnostics {
  private final Map<String, Map<Diagnostic, Diagnostic>> byFile = new HashMap<>();

  private final AtomicInteger reports = new AtomicInteger();

  public synchronized void add(Diagnostic diagnostic) {
    reports.incrementAndGet();
    byFile
        .computeIfAbsent(diagnostic.origin().file(), file -> new TreeMap<>(Diagnostics::compare))
        .merge(
            diagnostic,
            diagnostic,
            (a, b) -> a.equals(b) || details(a).compareTo(details(b)) <= 0 ? a : b);
  }

  public void addAll(Iterable<Diagnostic> diagnostics) {
    for (Diagnostic diagnostic : diagnostics) {
      add(diagnostic);
    }
  }

  /** How often anything has been added, which tells whether a piece of work reported a fault. */
  public int reports() {
    return reports.get();
  }

  /** Everything so far, by file and position. */
  public synchronized List<Diagnostic> list() {
    List<Diagnostic> all = new ArrayList<>();
    new TreeMap<>(byFile).values().forEach(found -> all.addAll(found.values()));
    return List.copyOf(all);
  }

  private static int compare(Diagnostic a, Diagnostic b) {
    int order = a.origin().compareTo(b.origin());
    if (order == 0) {
      order = a.code().name().compareTo(b.code().name());
    }
    return order != 0 ? order : a.message().compareTo(b.message());
  }

  private static String details(Diagnostic diagnostic) {
    return diagnostic.severity() + diagnostic.help() + diagnostic.notes() + diagnostic.related();
  }
}
