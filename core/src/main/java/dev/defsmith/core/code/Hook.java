package dev.defsmith.core.code;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.patches.classfile.ClassFile;
import dev.defsmith.patches.classfile.Marker;
import dev.defsmith.patches.classfile.Member;
import java.lang.annotation.Annotation;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One method of a mod's start or stop code. */
record Hook(ModJars mod, ClassFile file, Member member, Method method) {

  /** The methods that bear an annotation, by class name and then as written. */
  static List<Hook> find(
      Class<? extends Annotation> annotation, ModJars mod, Class<?> context, Diagnostics out) {
    List<Hook> hooks = new ArrayList<>();
    for (ClassFile file : mod.classFiles()) {
      for (Member member : file.methods()) {
        if (Marker.find(member.markers(), annotation.getName()) != null) {
          check(mod, file, member, context, out).ifPresent(hooks::add);
        }
      }
    }
    return hooks;
  }

  private static Optional<Hook> check(
      ModJars mod, ClassFile file, Member member, Class<?> context, Diagnostics out) {
    String name = member.name();
    boolean takesContext = member.descriptor().equals("(" + context.descriptorString() + ")V");
    if (!member.isStatic() || !(takesContext || member.descriptor().equals("()V"))) {
      String start = "static void " + name + "(";
      out.add(
          CodeFault.HOOK_SIGNATURE
              .error(mod.origin(file, file.line(member)), name + " cannot be start or stop code")
              .withHelp(
                  "write " + start + ") or " + start + context.getSimpleName() + " content)"));
      return Optional.empty();
    }
    try {
      Class<?> type = Class.forName(file.name(), false, mod.loader());
      Method method =
          takesContext ? type.getDeclaredMethod(name, context) : type.getDeclaredMethod(name);
      method.setAccessible(true);
      return Optional.of(new Hook(mod, file, member, method));
    } catch (ReflectiveOperationException | LinkageError | SecurityException e) {
      out.add(Unloadable.diagnostic(mod.origin(file, 0), file.name(), e));
      return Optional.empty();
    }
  }

  /** Runs it, with its mod's loader as the thread's, and gives what it threw. */
  Optional<Throwable> run(Object context) {
    Thread thread = Thread.currentThread();
    ClassLoader callers = thread.getContextClassLoader();
    thread.setContextClassLoader(mod.loader());
    try {
      method.invoke(null, method.getParameterCount() == 0 ? new Object[0] : new Object[] {context});
      return Optional.empty();
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      return Optional.of(e.getCause() != null ? e.getCause() : e);
    } catch (IllegalAccessException | LinkageError e) {
      return Optional.of(e);
    } finally {
      thread.setContextClassLoader(callers);
    }
  }

  /** The error for start code that threw, at the mod's own line that was nearest to the throw. */
  Diagnostic failedToStart(Throwable failure) {
    String name = file.name() + "." + member.name();
    return CodeFault.START_FAILED
        .error(
            place(failure), "mod " + mod.id() + " failed to start: " + name + " threw " + failure)
        .withHelp("fix or remove this mod; what had been started was stopped again");
  }

  private Origin place(Throwable failure) {
    for (StackTraceElement frame : failure.getStackTrace()) {
      for (ClassFile own : mod.classFiles()) {
        if (own.name().equals(frame.getClassName())) {
          return mod.origin(own, Math.max(0, frame.getLineNumber()));
        }
      }
    }
    return mod.origin(file, file.line(member));
  }
}
