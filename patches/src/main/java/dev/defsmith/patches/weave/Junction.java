package dev.defsmith.patches.weave;

import dev.defsmith.patches.check.Chain;
import dev.defsmith.patches.check.Patch;
import dev.defsmith.patches.check.Site;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A woven site, and the patches that it leads to now. Its bytecode never changes again: a new chain
 * is one switch of its call site. A chain is linked when it is first called.
 */
final class Junction {
  private static final AtomicInteger IDS = new AtomicInteger();

  private final int id = IDS.incrementAndGet();
  private final Site site;

  /** What each patcher wants here, the latest to arrive last. */
  private final Map<Patcher, List<Applied>> wishes = new LinkedHashMap<>();

  private @Nullable Live live;

  /**
   * @param end what the site did before it was woven
   */
  private record Live(MutableCallSite callSite, MethodHandle end) {}

  Junction(Site site) {
    this.site = site;
  }

  int id() {
    return id;
  }

  Site site() {
    return site;
  }

  synchronized boolean isInForce() {
    return !wishes.isEmpty();
  }

  /** Replaces one patcher's patches. It cannot fail, and calls under way finish the old chain. */
  synchronized void set(Patcher patcher, List<Applied> patches) {
    List<Applied> old = patches.isEmpty() ? wishes.remove(patcher) : wishes.put(patcher, patches);
    if (live != null && !patches.equals(old)) {
      linkAtNextCall(live);
      MutableCallSite.syncAll(new MutableCallSite[] {live.callSite()});
    }
  }

  /** The call site of the woven instruction, which asks again whenever its class is redefined. */
  synchronized CallSite callSite(MethodType type, MethodHandle end) {
    if (live == null) {
      MethodHandle fitted = end.asFixedArity().asType(type);
      try {
        live = new Live(new MutableCallSite(link(fitted)), fitted);
      } catch (PatchException e) {
        // The JVM would repeat a failure from here for ever, even once the patch was removed.
        live = new Live(new MutableCallSite(type), fitted);
        linkAtNextCall(live);
      }
    }
    return live.callSite();
  }

  private void linkAtNextCall(Live site) {
    MethodHandle relink;
    try {
      relink =
          MethodHandles.lookup()
              .findVirtual(
                  Junction.class, "relink", MethodType.methodType(MethodHandle.class, Live.class));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Junction.relink", e);
    }
    MethodHandle invoker = MethodHandles.exactInvoker(site.end().type());
    site.callSite()
        .setTarget(
            MethodHandles.foldArguments(
                invoker, MethodHandles.insertArguments(relink, 0, this, site)));
  }

  @SuppressWarnings("UnusedMethod") // Called through the handle above.
  private synchronized MethodHandle relink(Live site) {
    MethodHandle chain = link(site.end());
    site.callSite().setTarget(chain);
    return chain;
  }

  private MethodHandle link(MethodHandle end) {
    int gate = site.point() == Site.Point.BODY ? id : 0;
    List<Applied> chain = chain();
    if (chain.isEmpty()) {
      return gate == 0 ? end : Link.bare(end, gate);
    }
    MethodHandle next = end;
    for (int i = chain.size() - 1; i >= 0; i--) {
      next = Link.of(chain.get(i), site, i, next, gate);
      gate = 0;
    }
    return next.asType(end.type());
  }

  /** The patches in force, outermost first. Of a mod that was loaded twice, the later counts. */
  private List<Applied> chain() {
    if (wishes.size() == 1) {
      return wishes.values().iterator().next();
    }
    List<Applied> merged = new ArrayList<>();
    for (List<Applied> wish : wishes.values()) {
      for (Applied later : wish) {
        merged.removeIf(earlier -> earlier.patch().mod().equalsIgnoreCase(later.patch().mod()));
      }
      merged.addAll(wish);
    }
    merged.sort(Comparator.comparingInt(Applied::loadOrder));
    IdentityHashMap<Patch, Applied> byPatch = new IdentityHashMap<>();
    merged.forEach(applied -> byPatch.put(applied.patch(), applied));
    List<Patch> patches = merged.stream().map(Applied::patch).toList();
    return Chain.order(site, patches).patches().stream().map(byPatch::get).toList();
  }
}
