package dev.defsmith.patches.classfile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.bytebuddy.jar.asm.AnnotationVisitor;
import net.bytebuddy.jar.asm.ClassVisitor;
import net.bytebuddy.jar.asm.FieldVisitor;
import net.bytebuddy.jar.asm.MethodVisitor;
import net.bytebuddy.jar.asm.Opcodes;
import net.bytebuddy.jar.asm.Type;
import org.jspecify.annotations.Nullable;

/** Collects what a {@link ClassFile} tells. */
final class Declarations extends ClassVisitor {
  int version;
  int access;
  String name = "";
  @Nullable String sourceFile;
  final List<String> supertypes = new ArrayList<>();
  final List<Marker> markers = new ArrayList<>();
  final List<Member> methods = new ArrayList<>();
  final List<Member> fields = new ArrayList<>();

  Declarations() {
    super(Opcodes.ASM9);
  }

  @Override
  public void visit(
      int version,
      int access,
      String name,
      @Nullable String signature,
      @Nullable String superclass,
      String[] interfaces) {
    this.version = version;
    this.access = access;
    this.name = name.replace('/', '.');
    if (superclass != null) {
      supertypes.add(superclass.replace('/', '.'));
    }
    for (String implemented : interfaces) {
      supertypes.add(implemented.replace('/', '.'));
    }
  }

  @Override
  public void visitSource(@Nullable String source, @Nullable String debug) {
    sourceFile = source;
  }

  @Override
  public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
    return Values.of(descriptor, markers);
  }

  @Override
  public @Nullable FieldVisitor visitField(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      @Nullable Object value) {
    fields.add(new Member(access, name, descriptor, List.of()));
    return null;
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    Member method = new Member(access, name, descriptor, new ArrayList<>());
    methods.add(method);
    return new MethodVisitor(Opcodes.ASM9) {
      @Override
      public AnnotationVisitor visitAnnotation(String type, boolean visible) {
        return Values.of(type, method.markers());
      }
    };
  }

  /** Collects the elements of an annotation, or the items of an array in one. */
  private static final class Values extends AnnotationVisitor {
    private final Map<String, Object> elements = new HashMap<>();
    private final List<Object> items = new ArrayList<>();

    Values() {
      super(Opcodes.ASM9);
    }

    static Values of(String descriptor, List<Marker> markers) {
      Values values = new Values();
      markers.add(new Marker(Type.getType(descriptor).getClassName(), values.elements));
      return values;
    }

    @Override
    public void visit(@Nullable String element, Object value) {
      if (element == null) {
        items.add(value);
      } else {
        elements.put(element, value);
      }
    }

    @Override
    public AnnotationVisitor visitArray(String element) {
      Values array = new Values();
      elements.put(element, array.items);
      return array;
    }
  }
}
