package dev.defsmith.patches.check;

import dev.defsmith.patches.classfile.Call;
import dev.defsmith.patches.classfile.Member;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/** A place in a loaded class around which patches nest. */
public final class Site {
  /** Which part of a method it is. */
  public enum Point {
    BODY,
    CONSTRUCTOR_START,
    CONSTRUCTOR_END,
    CALL
  }

  private final Class<?> owner;
  private final Member method;
  private final Point point;
  private final @Nullable Call call;
  private final MethodType type;
  private final String key;

  Site(Class<?> owner, Member method, Point point, @Nullable Call call, MethodType type) {
    this.owner = owner;
    this.method = method;
    this.point = point;
    this.call = call;
    this.type = type;
    String part = call == null ? point.name() : call.callee() + call.index();
    this.key = host().name() + host().descriptor() + part;
  }

  public Class<?> owner() {
    return owner;
  }

  /** The method whose code holds it, which for a call may be the body of a lambda. */
  public Member host() {
    return call == null ? method : call.host();
  }

  public Point point() {
    return point;
  }

  /** The instruction, if the point is a call. */
  public @Nullable Call call() {
    return call;
  }

  /** The values that pass through it: any receiver, then the arguments; and the result. */
  public MethodType type() {
    return type;
  }

  /** Whether the first of those values is a receiver. */
  boolean hasReceiver() {
    return call != null ? !call.isStatic() : !method.isStatic() && point != Point.CONSTRUCTOR_START;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Site site && owner.equals(site.owner) && key.equals(site.key);
  }

  @Override
  public int hashCode() {
    return 31 * owner.hashCode() + key.hashCode();
  }

  /** Such as {@code game.Shop.price(Item)}. */
  @Override
  public String toString() {
    String name = JavaText.method(owner.getName(), method.name(), method.descriptor());
    if (call != null) {
      String callee = JavaText.simpleName(call.ownerType().getClassName());
      return name
          + (method.is(host().name(), host().descriptor()) ? "" : ", in a lambda")
          + ", call "
          + (call.index() + 1)
          + " of "
          + JavaText.method(callee, call.name(), call.descriptor());
    }
    return point == Point.CONSTRUCTOR_START ? name + ", at its start" : name;
  }
}
