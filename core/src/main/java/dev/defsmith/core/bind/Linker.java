package dev.defsmith.core.bind;

import static java.util.Objects.requireNonNull;

import dev.defsmith.core.link.Linkable;
import dev.defsmith.core.type.Types;
import dev.defsmith.schemas.Checked;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Calls the checks and links of bound objects, on one thread. */
final class Linker implements DefRef.View<Def> {
  private final Types types;
  private final Lookups lookups;
  private final Function<Target, @Nullable Def> defs;

  private final Set<Target> reads = new LinkedHashSet<>();

  private @Nullable Thread thread;
  private boolean isRecording;

  /**
   * @param defs what each reference means in this load
   */
  Linker(Types types, Lookups lookups, Function<Target, @Nullable Def> defs) {
    this.types = types;
    this.lookups = lookups;
    this.defs = defs;
  }

  @Override
  public @Nullable Def read(DefRef.Cell<Def> cell) {
    if (!Thread.currentThread().equals(thread)) {
      return cell.live();
    } else if (isRecording) {
      reads.add((Target) cell);
    }
    return defs.apply((Target) cell);
  }

  /** Links defs. From now on this thread follows references to the defs of this load. */
  void link(List<Bound> fresh) {
    thread = Thread.currentThread();
    isRecording = true;
    fresh.forEach(this::link);
    isRecording = false;
  }

  private void link(Bound bound) {
    if (bound.hooks.isEmpty()) {
      return;
    }
    reads.clear();
    List<Fault> faults = new ArrayList<>(bound.faults);
    List<Use> uses = new ArrayList<>();
    bound.isUnlinked = !link(bound.hooks, bound.isDamaged, faults, uses);
    bound.faults = faults.isEmpty() ? List.of() : faults;
    if (!uses.isEmpty()) {
      uses.addAll(0, bound.uses);
      bound.uses = List.copyOf(uses);
    }
    bound.hooks = List.of();
    bound.reads = reads.isEmpty() ? List.of() : List.copyOf(reads);
  }

  /**
   * @param isDamaged whether a fault is known, of which an exception would be only an effect
   * @return whether every call ran to its end
   */
  boolean link(List<Site> sites, boolean isDamaged, List<Fault> faults, List<Use> uses) {
    boolean isComplete = true;
    for (int i = 0; i < sites.size(); i++) {
      Site site = sites.get(i);
      Object object = requireNonNull(site.object);
      Hook hook = new Hook(types, lookups, site, faults, uses);
      try {
        if (object instanceof Linkable linkable) {
          linkable.link(hook);
        }
        if (object instanceof Checked checked) {
          checked.check(hook);
        }
      } catch (DefRef.UnboundException e) {
        isComplete = false;
      } catch (Throwable e) {
        Fault fault = Fault.thrown(e, object.getClass(), site.node.origin(), site.node);
        isComplete = false;
        if (!isDamaged && faults.stream().noneMatch(known -> known.diagnostic().isError())) {
          faults.add(fault);
        }
      }
    }
    return isComplete;
  }
}
