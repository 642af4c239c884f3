package dev.defsmith.patches.weave;

import dev.defsmith.patches.check.Patch;
import dev.defsmith.patches.check.PatchKind;
import dev.defsmith.patches.check.Site;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import org.jspecify.annotations.Nullable;

/**
 * Generates one link of a chain: a class whose {@code enter} calls a patch, and which goes on to
 * the next link. For a wrap, the class's one instance is the {@code original}. Nothing is allocated
 * or looked up on a call, so the JIT can inline a whole chain.
 */
final class Link {
  private static final String ENTER = "$enter";
  private static final String THROWABLE = "java/lang/Throwable";
  private static final String BLAME = Type.getInternalName(Blame.class);

  private final HiddenClass generated;
  private final MethodType type;
  private final MethodHandle next;
  private final int gate;

  /**
   * @param gate the id of the junction whose gate must be opened for {@code next}, or 0
   */
  private Link(HiddenClass generated, MethodType type, MethodHandle next, int gate) {
    this.generated = generated;
    this.type = type;
    this.next = next.asType(padded(type, next.type().parameterCount() - type.parameterCount()));
    this.gate = gate;
  }

  /**
   * The link of a patch. Its type is the patch's own view of the site's.
   *
   * @param depth how many links lie outside it
   */
  static MethodHandle of(Applied applied, Site site, int depth, MethodHandle next, int gate) {
    Patch patch = applied.patch();
    try {
      Method method = patch.method();
      Method original = patch.original();
      Class<?> implemented = original == null ? null : originalType(method);
      HiddenClass generated = new HiddenClass(method.getDeclaringClass(), implemented);
      Link link = new Link(generated, typeOf(patch, site), next, gate);
      Blame blame = new Blame(patch, site, applied.listener());
      MethodType enter = padded(link.type, depth / 2 % 4);
      link.writeEnter(enter, patch, blame);
      if (original != null) {
        link.writeOriginal(original, blame);
      }
      return link.define(enter);
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      String message = "mod " + patch.mod() + ": " + patch + " cannot be linked to " + site;
      throw new PatchException(patch.mod(), message + ": " + e, e);
    }
  }

  /** The whole chain of a method that has no patches left. */
  static MethodHandle bare(MethodHandle body, int gate) {
    Link link = new Link(new HiddenClass(Link.class, null), body.type().erase(), body, gate);
    MethodVisitor code = link.generated.method(Opcodes.ACC_STATIC, ENTER, link.type);
    Pending pending = link.proceed(code, link.type, 0, null);
    Bytecode.returnValue(code, link.type.returnType());
    link.end(code, link.type, pending);
    try {
      return link.define(link.type).asType(body.type());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the link to an unpatched body", e);
    }
  }

  /**
   * Adds unused parameters. Handles of one shape share their invoker, and newer JVMs take its third
   * use in a chain for recursion and stop inlining.
   */
  private static MethodType padded(MethodType type, int count) {
    return type.appendParameterTypes(Collections.nCopies(count, int.class));
  }

  private static Class<?> originalType(Method wrap) {
    return wrap.getParameterTypes()[wrap.getParameterCount() - 1];
  }

  /** Only types that the patch itself names are sure to be open to a class beside it. */
  private static MethodType typeOf(Patch patch, Site site) {
    MethodType declared = typeOf(patch.method());
    Class<?> result = site.type().returnType();
    if (patch.kind().wraps()) {
      return declared.dropParameterTypes(declared.parameterCount() - 1, declared.parameterCount());
    } else if (patch.kind() == PatchKind.AFTER && result != void.class) {
      boolean replaces = declared.returnType() != void.class;
      return declared
          .dropParameterTypes(0, 1)
          .changeReturnType(replaces ? declared.returnType() : declared.parameterType(0));
    }
    return declared.changeReturnType(result.isPrimitive() ? result : Object.class);
  }

  static MethodType typeOf(Method method) {
    return MethodType.methodType(method.getReturnType(), method.getParameterTypes());
  }

  private MethodHandle define(MethodType enter) throws ReflectiveOperationException {
    var lookup = generated.define();
    return lookup.findStatic(lookup.lookupClass(), ENTER, enter);
  }

  private void writeEnter(MethodType enter, Patch patch, Blame blame) {
    Method method = patch.method();
    MethodVisitor code = generated.method(Opcodes.ACC_STATIC, ENTER, enter);
    Pending pending = null;
    if (patch.kind() == PatchKind.AFTER) {
      pending = proceed(code, type, 0, null);
      if (type.returnType() != void.class && method.getReturnType() == void.class) {
        code.visitInsn(Bytecode.size(type.returnType()) == 2 ? Opcodes.DUP2 : Opcodes.DUP);
      } else if (type.returnType() != void.class) {
        Bytecode.convert(code, type.returnType(), method.getParameterTypes()[0]);
      }
    }
    Bytecode.loadAll(code, type, 0);
    if (patch.kind().wraps()) {
      generated.pushInstance(code, originalType(method));
    }
    Label failed = new Label();
    Label done = guard(code, failed);
    Class<?> holder = method.getDeclaringClass();
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        Type.getInternalName(holder),
        method.getName(),
        patch.place().method().descriptor(),
        holder.isInterface());
    code.visitLabel(done);
    if (patch.kind() == PatchKind.BEFORE) {
      pending = proceed(code, type, 0, null);
    }
    Bytecode.returnValue(code, type.returnType());
    handler(code, failed, new Object[0]);
    rethrow(code, "leaves", blame);
    end(code, enter, pending);
  }

  private void writeOriginal(Method original, Blame blame) {
    MethodType declared = typeOf(original);
    MethodVisitor code = generated.method(Opcodes.ACC_PUBLIC, original.getName(), declared);
    Pending pending = proceed(code, declared, 1, blame);
    Bytecode.convert(code, type.returnType(), declared.returnType());
    Bytecode.returnValue(code, declared.returnType());
    end(code, declared, pending);
  }

  /** The handler that {@link #proceed} leaves for the end of its method. */
  private record Pending(Label label, int gateSlot, @Nullable Blame blame) {}

  /** Calls the next link with the method's parameters, and leaves the result on the stack. */
  private Pending proceed(
      MethodVisitor code, MethodType from, int firstSlot, @Nullable Blame blame) {
    generated.push(code, MethodHandle.class, next);
    Bytecode.loadAll(code, from, firstSlot, type);
    for (int i = type.parameterCount(); i < next.type().parameterCount(); i++) {
      code.visitInsn(Opcodes.ICONST_0);
    }
    Pending pending = new Pending(new Label(), firstSlot + Bytecode.size(from), blame);
    if (gate != 0) {
      String descriptor = "()L" + Bytecode.GATE + ";";
      code.visitMethodInsn(Opcodes.INVOKESTATIC, Bytecode.GATE, "current", descriptor, false);
      code.visitVarInsn(Opcodes.ASTORE, pending.gateSlot());
      setGate(code, pending.gateSlot(), gate);
    }
    Label done = guard(code, pending.label());
    Bytecode.invokeExact(code, next.type());
    code.visitLabel(done);
    return pending;
  }

  private void end(MethodVisitor code, MethodType method, @Nullable Pending pending) {
    if (pending != null) {
      Object[] locals = new Object[gate == 0 ? 0 : pending.gateSlot() + 1];
      Arrays.fill(locals, Opcodes.TOP);
      if (gate != 0) {
        locals[pending.gateSlot()] = Bytecode.GATE;
      }
      handler(code, pending.label(), locals);
      // The call may have failed before the gate was passed, as when the stack overflows.
      if (gate != 0) {
        setGate(code, pending.gateSlot(), 0);
      }
      rethrow(code, "passes", pending.blame());
    }
    HiddenClass.end(code, method);
  }

  private static void setGate(MethodVisitor code, int slot, int open) {
    code.visitVarInsn(Opcodes.ALOAD, slot);
    code.visitLdcInsn(open);
    code.visitFieldInsn(Opcodes.PUTFIELD, Bytecode.GATE, "open", "I");
  }

  /** Begins a try block, and returns the label that will end it. */
  private static Label guard(MethodVisitor code, Label handler) {
    Label start = new Label();
    Label end = new Label();
    code.visitTryCatchBlock(start, end, handler, null);
    code.visitLabel(start);
    return end;
  }

  private static void handler(MethodVisitor code, Label label, Object[] locals) {
    code.visitLabel(label);
    code.visitFrame(Opcodes.F_FULL, locals.length, locals, 1, new Object[] {THROWABLE});
  }

  private void rethrow(MethodVisitor code, String report, @Nullable Blame blame) {
    if (blame != null) {
      generated.push(code, Blame.class, blame);
      String descriptor = "(L" + THROWABLE + ";L" + BLAME + ";)L" + THROWABLE + ";";
      code.visitMethodInsn(Opcodes.INVOKESTATIC, BLAME, report, descriptor, false);
    }
    code.visitInsn(Opcodes.ATHROW);
  }
}
