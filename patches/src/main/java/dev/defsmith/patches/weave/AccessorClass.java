package dev.defsmith.patches.weave;

import dev.defsmith.patches.check.Access;
import dev.defsmith.patches.check.PatchSet;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;

/** Generates the implementation of an accessor. Mods call {@code Accessors.of} instead. */
public final class AccessorClass {
  private AccessorClass() {}

  /**
   * @throws IllegalArgumentException if the interface does not fit its target
   */
  public static Object instantiate(Class<?> accessor) {
    PatchSet checked = PatchSet.of(accessor.getName(), accessor);
    if (!checked.faults().isEmpty()) {
      var fault = checked.faults().get(0);
      throw new IllegalArgumentException(fault.message() + "; " + fault.help());
    }
    try {
      HiddenClass generated = new HiddenClass(accessor, accessor);
      for (Access access : checked.accesses()) {
        MethodType type = Link.typeOf(access.method());
        MethodVisitor code = generated.method(Opcodes.ACC_PUBLIC, access.method().getName(), type);
        generated.push(code, MethodHandle.class, handle(access).asFixedArity().asType(type));
        Bytecode.loadAll(code, type, 1);
        Bytecode.invokeExact(code, type);
        Bytecode.returnValue(code, type.returnType());
        HiddenClass.end(code, type);
      }
      Field instance = generated.define().lookupClass().getDeclaredField(HiddenClass.INSTANCE);
      instance.setAccessible(true);
      return instance.get(null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(accessor + " cannot reach its target", e);
    }
  }

  private static MethodHandle handle(Access access) throws ReflectiveOperationException {
    Class<?> owner = access.owner();
    Lookup lookup = MethodHandles.privateLookupIn(owner, MethodHandles.lookup());
    String name = access.member().name();
    MethodType type = access.type();
    boolean isStatic = access.member().isStatic();
    return switch (access.use()) {
      case CALL ->
          isStatic ? lookup.findStatic(owner, name, type) : lookup.findVirtual(owner, name, type);
      case GET ->
          isStatic
              ? lookup.findStaticGetter(owner, name, type.returnType())
              : lookup.findGetter(owner, name, type.returnType());
      case SET ->
          isStatic
              ? lookup.findStaticSetter(owner, name, type.parameterType(0))
              : lookup.findSetter(owner, name, type.parameterType(0));
    };
  }
}
