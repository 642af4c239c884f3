package dev.defsmith.patches.weave;

import dev.defsmith.patches.check.Site;
import dev.defsmith.patches.check.Site.Point;
import dev.defsmith.patches.classfile.Call;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.bytebuddy.jar.asm.Handle;
import net.bytebuddy.jar.asm.Label;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import org.jspecify.annotations.Nullable;

/**
 * Writes junctions into one method. Each is an invokedynamic that names no mod, and a body gets
 * only this in front: {@code if (!Gate.admits(id)) return junction(this, arguments);}
 */
final class MethodWeaving extends MethodVisitor {
  private static final Handle BOOTSTRAP =
      new Handle(
          Opcodes.H_INVOKESTATIC,
          Type.getInternalName(Junctions.class),
          "bootstrap",
          "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;"
              + "Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;",
          false);

  private final List<Junction> junctions;
  private final List<Junction> unwoven;
  private final Map<String, Integer> calls = new HashMap<>();
  private @Nullable Label start = new Label();

  /**
   * @param unwoven loses each junction that is written
   */
  MethodWeaving(MethodVisitor writer, List<Junction> junctions, List<Junction> unwoven) {
    super(Opcodes.ASM9, writer);
    this.junctions = junctions;
    this.unwoven = unwoven;
  }

  @Override
  public void visitCode() {
    mv.visitCode();
    mv.visitLabel(start);
    for (Junction junction : junctions) {
      switch (junction.site().point()) {
        case BODY -> prologue(junction);
        case CONSTRUCTOR_START -> announce(junction, 1);
        // A constructor that only throws has no end to weave.
        case CONSTRUCTOR_END -> unwoven.remove(junction);
        case CALL -> {}
      }
    }
  }

  private void prologue(Junction junction) {
    Site site = junction.site();
    Label body = new Label();
    mv.visitLdcInsn(junction.id());
    mv.visitMethodInsn(Opcodes.INVOKESTATIC, Bytecode.GATE, "admits", "(I)Z", false);
    mv.visitJumpInsn(Opcodes.IFNE, body);
    Bytecode.loadAll(mv, site.type(), 0);
    invoke(
        junction,
        new Handle(
            site.host().isStatic() ? Opcodes.H_INVOKESTATIC : Opcodes.H_INVOKESPECIAL,
            Type.getInternalName(site.owner()),
            site.host().name(),
            site.host().descriptor(),
            site.owner().isInterface()));
    Bytecode.returnValue(mv, site.type().returnType());
    mv.visitLabel(body);
    mv.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    // The body may begin with a frame of its own, and two cannot share an instruction.
    mv.visitInsn(Opcodes.NOP);
  }

  /** A constructor's junctions stand in for nothing, so they are given no handle to end with. */
  private void announce(Junction junction, int firstSlot) {
    Bytecode.loadAll(mv, junction.site().type(), firstSlot);
    invoke(junction, "");
  }

  private void invoke(Junction junction, Object end) {
    String descriptor = junction.site().type().toMethodDescriptorString();
    mv.visitInvokeDynamicInsn("patched", descriptor, BOOTSTRAP, junction.id(), end);
    unwoven.remove(junction);
  }

  @Override
  public void visitLineNumber(int line, Label label) {
    if (start != null) {
      mv.visitLineNumber(line, start);
      start = null;
    }
    mv.visitLineNumber(line, label);
  }

  @Override
  public void visitInsn(int opcode) {
    if (opcode == Opcodes.RETURN) {
      for (Junction junction : junctions) {
        if (junction.site().point() == Point.CONSTRUCTOR_END) {
          announce(junction, 0);
        }
      }
    }
    mv.visitInsn(opcode);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean isInterface) {
    String callee = Call.callee(owner, name, descriptor);
    int index = calls.getOrDefault(callee, 0);
    calls.put(callee, index + 1);
    for (Junction junction : junctions) {
      Call call = junction.site().call();
      if (call != null && call.index() == index && call.callee().equals(callee)) {
        invoke(junction, new Handle(handleKind(opcode), owner, name, descriptor, isInterface));
        return;
      }
    }
    mv.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
  }

  private static int handleKind(int opcode) {
    return switch (opcode) {
      case Opcodes.INVOKESTATIC -> Opcodes.H_INVOKESTATIC;
      case Opcodes.INVOKESPECIAL -> Opcodes.H_INVOKESPECIAL;
      case Opcodes.INVOKEINTERFACE -> Opcodes.H_INVOKEINTERFACE;
      default -> Opcodes.H_INVOKEVIRTUAL;
    };
  }

  @Override
  public void visitMaxs(int maxStack, int maxLocals) {
    // Room for every parameter on top of what the method has there, or for a wide result.
    mv.visitMaxs(maxStack + maxLocals + 2, maxLocals);
  }
}
