package dev.defsmith.patches.weave;

import java.lang.invoke.MethodType;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;

/** The short instruction sequences that woven and generated code share. */
final class Bytecode {
  static final String GATE = Type.getInternalName(Gate.class);

  private Bytecode() {}

  /** Pushes the parameters of a type, which start at a slot. */
  static void loadAll(MethodVisitor code, MethodType type, int firstSlot) {
    loadAll(code, type, firstSlot, type);
  }

  /** Pushes parameters, each converted to its counterpart in another type. */
  static void loadAll(MethodVisitor code, MethodType from, int firstSlot, MethodType to) {
    int slot = firstSlot;
    for (int i = 0; i < from.parameterCount(); i++) {
      Class<?> parameter = from.parameterType(i);
      code.visitVarInsn(opcode(Opcodes.ILOAD, parameter), slot);
      convert(code, parameter, to.parameterType(i));
      slot += size(parameter);
    }
  }

  /** Casts, boxes or unboxes the top of the stack. */
  static void convert(MethodVisitor code, Class<?> from, Class<?> to) {
    if (to.isAssignableFrom(from)) {
      return;
    } else if (from.isPrimitive()) {
      String box = box(from);
      String descriptor = "(" + from.descriptorString() + ")L" + box + ";";
      code.visitMethodInsn(Opcodes.INVOKESTATIC, box, "valueOf", descriptor, false);
    } else if (to.isPrimitive()) {
      String descriptor = "()" + to.descriptorString();
      code.visitTypeInsn(Opcodes.CHECKCAST, box(to));
      code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, box(to), to + "Value", descriptor, false);
    } else {
      code.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(to));
    }
  }

  static void returnValue(MethodVisitor code, Class<?> type) {
    code.visitInsn(opcode(Opcodes.IRETURN, type));
  }

  /** Calls the method handle that lies on the stack below its arguments. */
  static void invokeExact(MethodVisitor code, MethodType type) {
    String descriptor = type.toMethodDescriptorString();
    code.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL, "java/lang/invoke/MethodHandle", "invokeExact", descriptor, false);
  }

  /** The slots that a value takes. */
  static int size(Class<?> type) {
    return type.isPrimitive() ? Type.getType(type).getSize() : 1;
  }

  /** The slots that all parameters take. */
  static int size(MethodType type) {
    int size = 0;
    for (int i = 0; i < type.parameterCount(); i++) {
      size += size(type.parameterType(i));
    }
    return size;
  }

  private static int opcode(int forInt, Class<?> type) {
    return Type.getType(type.isPrimitive() ? type : Object.class).getOpcode(forInt);
  }

  private static String box(Class<?> primitive) {
    return Type.getInternalName(MethodType.methodType(primitive).wrap().returnType());
  }
}
