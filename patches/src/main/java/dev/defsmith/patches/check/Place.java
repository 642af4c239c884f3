package dev.defsmith.patches.check;

import dev.defsmith.patches.classfile.ClassFile;
import dev.defsmith.patches.classfile.Member;

/** A method in a mod's code. */
public record Place(String mod, ClassFile file, Member method) {
  /** The first line of its body, or 0 if the class file does not say. */
  public int line() {
    return file.line(method);
  }

  /** Such as {@code alchemy.Patches.stronger}. */
  public String name() {
    return file.name() + "." + method.name();
  }

  /** Such as {@code alchemy/Patches.java:12}. */
  @Override
  public String toString() {
    int line = line();
    return file.sourcePath() + (line > 0 ? ":" + line : "");
  }
}
