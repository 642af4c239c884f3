package dev.defsmith.patches.check;

import dev.defsmith.patches.classfile.Member;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;

/**
 * A method of an accessor that has passed every check.
 *
 * @param type the member's own type: for a field, a getter's or setter's without the receiver
 */
public record Access(Method method, Use use, Class<?> owner, Member member, MethodType type) {
  /** What it does with the member. */
  public enum Use {
    CALL,
    GET,
    SET
  }
}
