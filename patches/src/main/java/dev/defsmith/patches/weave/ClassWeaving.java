package dev.defsmith.patches.weave;

import dev.defsmith.patches.classfile.Member;
import java.util.ArrayList;
import java.util.List;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/**
 * Writes junctions into a class. It uses ASM directly, which copies the other methods unread and is
 * over three times as quick here as a {@code DynamicType.Builder}.
 */
final class ClassWeaving extends ClassVisitor {
  private final List<Junction> unwoven;

  private ClassWeaving(ClassWriter writer, List<Junction> junctions) {
    super(Opcodes.ASM9, writer);
    this.unwoven = new ArrayList<>(junctions);
  }

  static byte[] weave(byte[] bytes, List<Junction> junctions) {
    ClassReader reader = new ClassReader(bytes);
    ClassWriter writer = new ClassWriter(reader, 0);
    ClassWeaving weaving = new ClassWeaving(writer, junctions);
    reader.accept(weaving, 0);
    if (!weaving.unwoven.isEmpty()) {
      throw new IllegalStateException(
          "the running class differs from its file, and has no " + weaving.unwoven.get(0).site());
    }
    return writer.toByteArray();
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    MethodVisitor writer = super.visitMethod(access, name, descriptor, signature, exceptions);
    List<Junction> here = new ArrayList<>();
    for (Junction junction : unwoven) {
      Member host = junction.site().host();
      if (host.is(name, descriptor)) {
        here.add(junction);
      }
    }
    return here.isEmpty() ? writer : new MethodWeaving(writer, here, unwoven);
  }
}
