package dev.defsmith.patches.classfile;

import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;

/**
 * One instruction that calls a method.
 *
 * @param host the method or lambda body that holds the instruction
 * @param owner the internal name of the class on which the call is made
 * @param index how many calls to the same method come before it in its host
 */
public record Call(
    Member host, int opcode, String owner, String name, String descriptor, int index) {

  /** Tells apart the methods that are called. */
  public static String callee(String owner, String name, String descriptor) {
    return owner + '.' + name + descriptor;
  }

  public String callee() {
    return callee(owner, name, descriptor);
  }

  public Type ownerType() {
    return Type.getObjectType(owner);
  }

  public boolean isStatic() {
    return opcode == Opcodes.INVOKESTATIC;
  }
}
