package dev.defsmith.patches.weave;

import dev.defsmith.patches.check.Chain;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import net.bytebuddy.agent.ByteBuddyAgent;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's one transformer. It stays installed, so that junctions survive when a debugger or
 * another agent redefines their class.
 */
final class Weaver implements ClassFileTransformer {
  private static @Nullable Weaver installed;

  private final Instrumentation instrumentation;

  /** The JVM swallows what a transformer throws. */
  private final Map<Class<?>, Throwable> failures = new ConcurrentHashMap<>();

  private Weaver(Instrumentation instrumentation) {
    this.instrumentation = instrumentation;
  }

  /**
   * The weaver, with the instrumentation of the manifest or of {@code -javaagent}, or else by
   * attaching to this JVM.
   */
  static synchronized Weaver get() {
    if (installed == null) {
      Weaver weaver = new Weaver(ByteBuddyAgent.install());
      weaver.instrumentation.addTransformer(weaver, true);
      installed = weaver;
    }
    return installed;
  }

  /** Gives each chain's site a junction, unless it has one. Those without patches do no harm. */
  synchronized void weave(List<Chain> chains) {
    Map<Class<?>, List<Junction>> added = new LinkedHashMap<>();
    for (Chain chain : chains) {
      Class<?> owner = chain.site().owner();
      if (Junctions.of(owner).find(chain.site()) == null) {
        Junction junction = new Junction(chain.site());
        Junctions.of(owner).add(junction);
        added.putIfAbsent(owner, new ArrayList<>());
        added.get(owner).add(junction);
      }
    }
    // One batch is many times quicker. Only single classes show which of them is at fault.
    if (retransform(added.keySet()) == null) {
      return;
    }
    PatchException first = null;
    for (Map.Entry<Class<?>, List<Junction>> entry : added.entrySet()) {
      Throwable failure = retransform(Set.of(entry.getKey()));
      if (failure != null) {
        Junctions.of(entry.getKey()).removeAll(entry.getValue());
        first = first != null ? first : refused(entry.getKey(), chains, failure);
      }
    }
    if (first != null) {
      throw first;
    }
  }

  private static PatchException refused(Class<?> type, List<Chain> chains, Throwable failure) {
    Chain chain = chains.stream().filter(c -> c.site().owner() == type).findFirst().orElseThrow();
    String mod = chain.patches().get(0).mod();
    return new PatchException(
        mod, "mod " + mod + " cannot patch " + type.getName() + ": " + failure, failure);
  }

  private @Nullable Throwable retransform(Set<Class<?>> types) {
    failures.clear();
    try {
      Module runtime = Weaver.class.getModule();
      for (Class<?> type : types) {
        if (!type.getModule().canRead(runtime)) {
          instrumentation.redefineModule(
              type.getModule(), Set.of(runtime), Map.of(), Map.of(), Set.of(), Map.of());
        }
      }
      instrumentation.retransformClasses(types.toArray(new Class<?>[0]));
      return failures.isEmpty() ? null : failures.values().iterator().next();
    } catch (UnmodifiableClassException | RuntimeException | LinkageError | InternalError e) {
      return e;
    } finally {
      failures.clear();
    }
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable Module module,
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    if (redefined == null || loader == null) {
      return null;
    }
    try {
      List<Junction> junctions = Junctions.of(redefined).list();
      return junctions.isEmpty() ? null : ClassWeaving.weave(bytes, junctions);
    } catch (RuntimeException | Error e) {
      failures.put(redefined, e);
      if (!Thread.holdsLock(this)) {
        System.getLogger(Weaver.class.getName())
            .log(System.Logger.Level.ERROR, name + " was redefined and has lost its patches", e);
      }
      return null;
    }
  }
}
