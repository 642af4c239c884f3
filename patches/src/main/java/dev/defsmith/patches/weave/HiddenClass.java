package dev.defsmith.patches.weave;

import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import org.jspecify.annotations.Nullable;

/**
 * Builds a small class in the nest of another. It shows in no stack trace, and it keeps the objects
 * that it needs in static final fields, which the JIT treats as constants.
 */
final class HiddenClass {
  private static final String OBJECT = "java/lang/Object";
  private static final String HANDLES = "java/lang/invoke/MethodHandles";
  private static final String LOOKUP = "Ljava/lang/invoke/MethodHandles$Lookup;";
  private static final int CONSTANT = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;

  /** The field that holds the one instance of a class that implements an interface. */
  static final String INSTANCE = "instance";

  private final ClassWriter writer = new ClassWriter(0);
  private final Class<?> host;
  private final @Nullable Class<?> implemented;
  private final String name;
  private final List<Object> constants = new ArrayList<>();
  private final List<Class<?>> constantTypes = new ArrayList<>();

  HiddenClass(Class<?> host, @Nullable Class<?> implemented) {
    this.host = host;
    this.implemented = implemented;
    this.name = Type.getInternalName(host) + "$Defsmith";
    String[] interfaces =
        implemented == null ? null : new String[] {Type.getInternalName(implemented)};
    writer.visit(
        Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, name, null, OBJECT, interfaces);
  }

  /** Begins a method, which {@link #end} ends. */
  MethodVisitor method(int access, String name, MethodType type) {
    return writer.visitMethod(access, name, type.toMethodDescriptorString(), null, null);
  }

  /** Ends a method that has one local of its own and no more than its arguments to pass on. */
  static void end(MethodVisitor code, MethodType type) {
    int slots = Bytecode.size(type);
    code.visitMaxs(2 * slots + 8, slots + 2);
  }

  <T> void push(MethodVisitor code, Class<T> type, T constant) {
    if (!constants.contains(constant)) {
      constants.add(constant);
      constantTypes.add(type);
    }
    String field = "c" + constants.indexOf(constant);
    code.visitFieldInsn(Opcodes.GETSTATIC, name, field, type.descriptorString());
  }

  void pushInstance(MethodVisitor code, Class<?> type) {
    code.visitFieldInsn(Opcodes.GETSTATIC, name, INSTANCE, type.descriptorString());
  }

  /** Defines and initialises the class, which does not initialise its host. */
  Lookup define() throws ReflectiveOperationException {
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, HANDLES, "lookup", "()" + LOOKUP, false);
    code.visitLdcInsn("_");
    code.visitLdcInsn(Type.getObjectType(OBJECT));
    String classData = "(" + LOOKUP + "Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;";
    code.visitMethodInsn(Opcodes.INVOKESTATIC, HANDLES, "classData", classData, false);
    code.visitTypeInsn(Opcodes.CHECKCAST, "[Ljava/lang/Object;");
    for (int i = 0; i < constants.size(); i++) {
      code.visitInsn(Opcodes.DUP);
      code.visitIntInsn(Opcodes.SIPUSH, i);
      code.visitInsn(Opcodes.AALOAD);
      Bytecode.convert(code, Object.class, constantTypes.get(i));
      store(code, "c" + i, constantTypes.get(i));
    }
    if (implemented != null) {
      writeConstructor();
      code.visitTypeInsn(Opcodes.NEW, name);
      code.visitInsn(Opcodes.DUP);
      code.visitMethodInsn(Opcodes.INVOKESPECIAL, name, "<init>", "()V", false);
      store(code, INSTANCE, implemented);
    }
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(3, 0);
    return FullAccess.to(host)
        .defineHiddenClassWithClassData(
            writer.toByteArray(), constants.toArray(), true, Lookup.ClassOption.NESTMATE);
  }

  private void store(MethodVisitor code, String field, Class<?> type) {
    writer.visitField(CONSTANT, field, type.descriptorString(), null, null);
    code.visitFieldInsn(Opcodes.PUTSTATIC, name, field, type.descriptorString());
  }

  private void writeConstructor() {
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_PRIVATE, "<init>", "()V", null, null);
    code.visitVarInsn(Opcodes.ALOAD, 0);
    code.visitMethodInsn(Opcodes.INVOKESPECIAL, OBJECT, "<init>", "()V", false);
    code.visitInsn(Opcodes.RETURN);
    code.visitMaxs(1, 1);
  }
}
