package dev.defsmith.patches.weave;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.ref.WeakReference;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.WeakHashMap;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;

/**
 * Gets the lookup that a mod's class would get for itself. Nothing less may define a hidden class,
 * and only code of the same module is given it, so one tiny class is planted in each.
 */
final class FullAccess {
  private static final String DESCRIPTOR = "()Ljava/lang/invoke/MethodHandles$Lookup;";

  /** Weak throughout, as the module's loader keeps the planted class for as long as it lives. */
  private static final Map<Module, WeakReference<Class<?>>> PLANTED = new WeakHashMap<>();

  private static final ClassValue<Lookup> LOOKUPS =
      new ClassValue<>() {
        @Override
        protected Lookup computeValue(Class<?> planted) {
          try {
            Method method = planted.getDeclaredMethod("lookup");
            method.setAccessible(true);
            return (Lookup) method.invoke(null);
          } catch (ReflectiveOperationException e) {
            throw new LinkageError(planted.getName(), e);
          }
        }
      };

  private FullAccess() {}

  static Lookup to(Class<?> type) throws IllegalAccessException {
    Lookup lookup = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
    return lookup.hasFullPrivilegeAccess()
        ? lookup
        : MethodHandles.privateLookupIn(type, LOOKUPS.get(planted(lookup)));
  }

  private static synchronized Class<?> planted(Lookup lookup) throws IllegalAccessException {
    Module module = lookup.lookupClass().getModule();
    WeakReference<Class<?>> known = PLANTED.get(module);
    Class<?> planted = known == null ? null : known.get();
    if (planted == null) {
      planted = lookup.defineClass(bytes(Type.getInternalName(lookup.lookupClass()) + "$Lookup$"));
      PLANTED.put(module, new WeakReference<>(planted));
    }
    return planted;
  }

  private static byte[] bytes(String name) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, Opcodes.ACC_SYNTHETIC, name, null, "java/lang/Object", null);
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "lookup", DESCRIPTOR, null, null);
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC, "java/lang/invoke/MethodHandles", "lookup", DESCRIPTOR, false);
    code.visitInsn(Opcodes.ARETURN);
    code.visitMaxs(1, 0);
    return writer.toByteArray();
  }
}
