package dev.defsmith.patches.classfile;

import java.util.List;
import net.bytebuddy.jar.asm.Opcodes;

/** A method, constructor or field as its class file declares it. */
public record Member(int access, String name, String descriptor, List<Marker> markers) {
  /** The name of every constructor. */
  public static final String CONSTRUCTOR = "<init>";

  public boolean isStatic() {
    return (access & Opcodes.ACC_STATIC) != 0;
  }

  public boolean isConstructor() {
    return name.equals(CONSTRUCTOR);
  }

  /** Whether the compiler made it, as it does bridges and the bodies of lambdas. */
  public boolean isSynthetic() {
    return (access & Opcodes.ACC_SYNTHETIC) != 0;
  }

  public boolean hasBody() {
    return (access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) == 0;
  }

  public boolean is(String name, String descriptor) {
    return this.name.equals(name) && this.descriptor.equals(descriptor);
  }
}
