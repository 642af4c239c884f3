package dev.defsmith.core;

import com.google.common.collect.ImmutableList;
import dev.defsmith.core.asset.Assets;
import dev.defsmith.core.code.ModCode;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.language.Language;
import dev.defsmith.core.mod.ModList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Loaded, active content. Closing it stops the mods, removes their method patches and lets go of
 * their class loaders; after that it cannot be used.
 */
public final class Content implements AutoCloseable {
  private final List<Consumer<Reload>> listeners = new CopyOnWriteArrayList<>();
  private final List<Watcher> watchers = new CopyOnWriteArrayList<>();
  private volatile @Nullable Prepared live;

  /** The only reload that can be applied. Guarded by the lock of the series. */
  private @Nullable Reload newest;

  private Content(Prepared prepared) {
    this.live = prepared;
  }

  /** Does what {@link Prepared#activate} says. Hold the lock of the series. */
  static Content start(Prepared prepared) {
    Series series = prepared.series;
    ModCode code = prepared.code();
    if (series.active != null) {
      throw new IllegalStateException("this content is already active");
    } else if (prepared.hasErrors()) {
      throw new LoadException(prepared.diagnostics());
    }
    prepared.binding().commit();
    Content content = new Content(prepared);
    Diagnostic error = code.activate(content, series.settings.patchFailures()).orElse(null);
    if (error == null) {
      series.active = code;
      return content;
    } else if (series.settings.dropFaultyMods()) {
      Sifted rest = prepared.sifted.without(Map.of(error.origin().mod(), List.of(error)));
      return start(new Prepared(rest.sound()));
    }
    throw new LoadException(
        ImmutableList.<Diagnostic>builder().addAll(prepared.diagnostics()).add(error).build());
  }

  /** The defs as they are now. After a reload, ask again. */
  public Defs defs() {
    return prepared().defs();
  }

  /** The texts as they are now, for a player of that language. After a reload, ask again. */
  public Language language(Locale locale) {
    return prepared().languages().in(locale);
  }

  /** The default language, and then each other one that a mod has texts in. */
  public List<Locale> languages() {
    return prepared().languages().available();
  }

  /** The files under the mods' {@code Assets/} folders. After a reload, ask again. */
  public Assets assets() {
    return prepared().assets();
  }

  public ModList mods() {
    return prepared().mods();
  }

  /** The warnings and notes of the load. */
  public List<Diagnostic> diagnostics() {
    return prepared().diagnostics();
  }

  /** How this content came about: its XML, patch results, dropped mods and timings. */
  public Prepared prepared() {
    Prepared prepared = live;
    if (prepared == null) {
      throw new IllegalStateException("this content is closed");
    }
    return prepared;
  }

  /** Looks at the disk and, unless there are errors, swaps the changes in on this thread. */
  public Reload reload() {
    synchronized (prepared().series) {
      Reload reload = prepareReload();
      reload.apply();
      return reload;
    }
  }

  /**
   * Looks at the disk, and changes nothing until {@link Reload#apply}. It can run on any thread
   * while the game goes on.
   */
  public Reload prepareReload() {
    synchronized (prepared().series) {
      Reload reload = new Reload(this, prepared(), new Prepared(prepared().sifted.reloaded()));
      newest = reload;
      return reload;
    }
  }

  /**
   * Prepares a reload after each change to the mods, on a thread of its own, until the watcher or
   * this content is closed.
   *
   * @param prepared gets each reload on that thread, to hand it to the thread that applies it
   */
  public Watcher watch(Consumer<Reload> prepared) {
    Watcher watcher = prepared().watch(() -> prepared.accept(prepareReload()));
    watchers.add(watcher);
    return watcher;
  }

  /** Calls a listener after each applied reload, on the thread that applied it. */
  public void onReload(Consumer<Reload> listener) {
    listeners.add(listener);
  }

  /** Makes a reload live, if it is the newest. Gives the error of a mod that would not start. */
  Optional<Diagnostic> swap(Reload reload, Prepared next) {
    synchronized (next.series) {
      if (live == null || reload != newest) {
        return Optional.empty();
      }
      newest = null;
      Prepared before = prepared();
      ModCode running = Objects.requireNonNull(next.series.active);
      // Start code must see the new defs.
      show(next);
      Optional<Diagnostic> error =
          running == next.code() ? Optional.empty() : running.swap(next.code());
      if (error.isPresent()) {
        show(before);
        return error;
      }
      next.series.active = next.code();
      reload.markApplied();
      listeners.forEach(listener -> listener.accept(reload));
      return Optional.empty();
    }
  }

  private void show(Prepared prepared) {
    prepared.binding().commit();
    live = prepared;
  }

  @Override
  public void close() {
    Prepared prepared = live;
    if (prepared == null) {
      return;
    }
    watchers.forEach(Watcher::close);
    synchronized (prepared.series) {
      ModCode running = prepared.series.active;
      try {
        if (running != null && live != null) {
          running.close();
        }
      } finally {
        prepared.series.active = null;
        live = null;
        newest = null;
        listeners.clear();
        watchers.clear();
      }
    }
  }
}
