package dev.defsmith.patches.check;

import dev.defsmith.patches.check.Site.Point;
import dev.defsmith.patches.classfile.Call;
import dev.defsmith.patches.classfile.Marker;
import dev.defsmith.patches.classfile.Member;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import net.bytebuddy.jar.asm.Type;

/** Lists the sites that a patch's annotation could mean. Its signature then chooses among them. */
final class Sites {
  /** The release that brought invokedynamic, on which weaving rests. */
  private static final int OLDEST_JAVA = 7;

  private Sites() {}

  /** The choices: each is one method's site, or one method's calls to one other method. */
  static List<List<Site>> named(PatchKind kind, Marker marker, Owner owner) throws Refusal {
    requireWeavable(owner);
    if (marker.text("method").equals("<clinit>")) {
      throw new Refusal(
          PatchFault.Kind.UNPATCHABLE,
          "a static initialiser runs only once, perhaps before any mod is active",
          "change what it set up from the mod's start code");
    }
    List<Member> methods = owner.methods(marker.text("method"));
    if (kind == PatchKind.WRAP_CALL) {
      return calls(marker, owner, methods);
    }
    List<List<Site>> choices = new ArrayList<>();
    String missingType = "";
    for (Member method : methods) {
      Point point = point(kind, method);
      String receiver = point == Point.CONSTRUCTOR_START ? "" : owner.receiverOf(method);
      try {
        var type = owner.resolve(receiver, method.descriptor());
        choices.add(List.of(new Site(owner.type(), method, point, null, type)));
      } catch (TypeNotPresentException e) {
        // One overload may use the types of an absent mod while the others work.
        missingType = e.typeName();
      }
    }
    if (choices.isEmpty()) {
      throw Refusal.missingClass(missingType);
    }
    return choices;
  }

  private static void requireWeavable(Owner owner) throws Refusal {
    String name = owner.type().getName();
    if (name.startsWith("dev.defsmith.patches.") || name.startsWith("net.bytebuddy.")) {
      throw Owner.unpatchable(name + " is part of the patch layer itself");
    } else if (!seesPatchLayer(owner.type().getClassLoader())) {
      throw Owner.unpatchable("the class loader of " + name + " cannot see the patch layer");
    } else if (owner.file().release() < OLDEST_JAVA) {
      throw Owner.unpatchable(name + " was compiled for a Java older than " + OLDEST_JAVA);
    }
  }

  private static boolean seesPatchLayer(ClassLoader loader) {
    try {
      return Class.forName(Site.class.getName(), false, loader) == Site.class;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  private static Point point(PatchKind kind, Member method) throws Refusal {
    if (!method.isConstructor()) {
      return Point.BODY;
    } else if (kind == PatchKind.WRAP) {
      throw new Refusal(
          PatchFault.Kind.UNPATCHABLE,
          "a constructor must run exactly once, so it cannot be wrapped",
          "use @Before or @After");
    }
    return kind == PatchKind.BEFORE ? Point.CONSTRUCTOR_START : Point.CONSTRUCTOR_END;
  }

  private static List<List<Site>> calls(Marker marker, Owner owner, List<Member> overloads)
      throws Refusal {
    String name = marker.text("call");
    if (name.equals(Member.CONSTRUCTOR)) {
      throw new Refusal(
          PatchFault.Kind.UNPATCHABLE,
          "a call to a constructor cannot be wrapped",
          "use @Before or @After on that constructor");
    }
    Map<String, List<Site>> choices = new LinkedHashMap<>();
    Set<String> called = new TreeSet<>();
    for (Member method : withParameters(marker, owner, overloads)) {
      for (Call call : owner.file().calls(method)) {
        Type callee = call.ownerType();
        if (marker.has("callType") && !callee.getClassName().equals(marker.text("callType"))) {
          continue;
        }
        called.add(call.name());
        if (call.name().equals(name)) {
          var type =
              owner.resolve(call.isStatic() ? "" : callee.getDescriptor(), call.descriptor());
          choices
              .computeIfAbsent(method.descriptor() + call.callee(), key -> new ArrayList<>())
              .add(new Site(owner.type(), method, Point.CALL, call, type));
        }
      }
    }
    if (choices.isEmpty()) {
      called.remove(Member.CONSTRUCTOR);
      String callee = (marker.has("callType") ? marker.text("callType") + "." : "") + name;
      String caller = owner.type().getName() + "." + marker.text("method");
      throw Refusal.missingMember(caller + " makes no call to " + callee, name, called);
    }
    return List.copyOf(choices.values());
  }

  private static List<Member> withParameters(Marker marker, Owner owner, List<Member> overloads)
      throws Refusal {
    if (!marker.has("parameters")) {
      return overloads;
    }
    List<String> others = new ArrayList<>();
    for (Member method : overloads) {
      List<String> types = new ArrayList<>();
      for (Type type : Type.getArgumentTypes(method.descriptor())) {
        types.add(type.getClassName());
      }
      if (types.equals(marker.texts("parameters"))) {
        return List.of(method);
      }
      others.add(JavaText.method(owner.type().getName(), method.name(), method.descriptor()));
    }
    throw new Refusal(
        PatchFault.Kind.SIGNATURE,
        "no overload of " + marker.text("method") + " has these parameters",
        "give those of " + String.join(" or ", others));
  }
}
