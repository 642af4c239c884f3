package dev.defsmith.patches.classfile;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import net.bytebuddy.jar.asm.ClassReader;
import net.bytebuddy.jar.asm.Opcodes;

/** The declarations of one class. The bodies of its methods are read only when asked about. */
public final class ClassFile {
  private static final String REQUIRES_MOD = "dev.defsmith.patches.RequiresMod";

  /** A class file's major version, less this, is the Java release that it was compiled for. */
  private static final int VERSION_OFFSET = 44;

  private final ClassReader reader;
  private final Declarations declared = new Declarations();

  private ClassFile(byte[] bytes) {
    reader = new ClassReader(bytes);
    reader.accept(declared, ClassReader.SKIP_CODE);
  }

  /**
   * @throws IllegalArgumentException if the bytes are no class file that can be read
   */
  public static ClassFile read(byte[] bytes) {
    if (release(bytes) < 0) {
      throw new IllegalArgumentException("it is not a class file");
    }
    try {
      return new ClassFile(bytes);
    } catch (IndexOutOfBoundsException | NegativeArraySizeException | NullPointerException e) {
      throw new IllegalArgumentException("it is not a whole class file", e);
    }
  }

  /** The file of a loaded class, unless it was made at run time or cannot be read. */
  public static Optional<ClassFile> of(Class<?> type) {
    String path = type.getName().replace('.', '/') + ".class";
    // Unlike the class's loader, its module does not search the whole JDK first.
    try (InputStream own = type.getModule().getResourceAsStream(path);
        InputStream in = own != null ? own : type.getResourceAsStream("/" + path)) {
      return in == null ? Optional.empty() : Optional.of(read(in.readAllBytes()));
    } catch (IOException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** The Java release that a class was compiled for, or -1 if the bytes are no class file. */
  public static int release(byte[] bytes) {
    boolean isClass = bytes.length >= 8 && word(bytes, 0) == 0xCAFE && word(bytes, 2) == 0xBABE;
    return isClass ? word(bytes, 6) - VERSION_OFFSET : -1;
  }

  private static int word(byte[] bytes, int at) {
    return (bytes[at] & 0xFF) << 8 | (bytes[at + 1] & 0xFF);
  }

  /** The Java release that this class was compiled for. */
  public int release() {
    return (declared.version & 0xFFFF) - VERSION_OFFSET;
  }

  /** The binary name, such as {@code game.Shop$Shelf}. */
  public String name() {
    return declared.name;
  }

  /** Whether it is abstract or an interface. */
  public boolean isAbstract() {
    return (declared.access & Opcodes.ACC_ABSTRACT) != 0;
  }

  /** The binary names of the superclass and the interfaces. */
  public List<String> supertypes() {
    return declared.supertypes;
  }

  public List<Marker> markers() {
    return declared.markers;
  }

  public List<Member> methods() {
    return declared.methods;
  }

  public List<Member> fields() {
    return declared.fields;
  }

  /** The ids in its {@code @RequiresMod}. */
  public List<String> requiredMods() {
    Marker marker = Marker.find(markers(), REQUIRES_MOD);
    return marker == null ? List.of() : marker.texts("value");
  }

  /** The classes that do not need an absent mod, and do not lie inside one that does. */
  public static List<ClassFile> loadable(List<ClassFile> classes, Predicate<String> isActive) {
    List<ClassFile> loadable = new ArrayList<>(classes);
    for (ClassFile outer : classes) {
      for (String mod : outer.requiredMods()) {
        if (!isActive.test(mod)) {
          String inside = outer.name() + '$';
          loadable.removeIf(file -> (file.name() + '$').startsWith(inside));
        }
      }
    }
    return loadable;
  }

  /** The path of its source, such as {@code game/Shop.java}; without debug data, its own path. */
  public String sourcePath() {
    String path = name().replace('.', '/');
    return declared.sourceFile == null
        ? path + ".class"
        : path.substring(0, path.lastIndexOf('/') + 1) + declared.sourceFile;
  }

  /** The first line of a method's body, or 0 if the file does not say. */
  public int line(Member method) {
    return Body.read(this, reader, method).firstLine();
  }

  /** The calls that a method makes, in order, with those of the lambdas written in it. */
  public List<Call> calls(Member method) {
    return Body.read(this, reader, method).calls();
  }
}
