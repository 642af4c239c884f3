package dev.defsmith.patches.classfile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.Handle;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import org.jspecify.annotations.Nullable;

/** What the code of one method shows: its first line and its calls. */
final class Body extends MethodVisitor {
  private final ClassFile file;
  private final Member method;
  private final List<Call> calls = new ArrayList<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private int firstLine;

  private Body(ClassFile file, Member method) {
    super(Opcodes.ASM9);
    this.file = file;
    this.method = method;
  }

  static Body read(ClassFile file, ClassReader reader, Member method) {
    Body body = new Body(file, method);
    ClassVisitor selector =
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access,
              String name,
              String descriptor,
              @Nullable String signature,
              String @Nullable [] exceptions) {
            return method.is(name, descriptor) ? body : null;
          }
        };
    reader.accept(selector, ClassReader.SKIP_FRAMES);
    return body;
  }

  int firstLine() {
    return firstLine;
  }

  List<Call> calls() {
    return calls;
  }

  @Override
  public void visitLineNumber(int line, Label start) {
    firstLine = firstLine == 0 ? line : Math.min(firstLine, line);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    int index = counts.merge(Call.callee(owner, name, descriptor), 1, Integer::sum) - 1;
    calls.add(new Call(method, opcode, owner, name, descriptor, index));
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    for (Object argument : arguments) {
      if (argument instanceof Handle code
          && code.getOwner().replace('/', '.').equals(file.name())) {
        addLambda(code);
      }
    }
  }

  private void addLambda(Handle code) {
    // A finally block is compiled once for each way out, so one lambda can be made in many places.
    if (counts.putIfAbsent(code.toString(), 1) != null) {
      return;
    }
    for (Member lambda : file.methods()) {
      if (lambda.isSynthetic()
          && lambda.is(code.getName(), code.getDesc())
          && !method.is(code.getName(), code.getDesc())) {
        calls.addAll(file.calls(lambda));
      }
    }
  }
}
