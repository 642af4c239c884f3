package dev.defsmith.core.patch;

import dev.defsmith.core.xml.Node;
import java.util.List;

/**
 * An operation that a mod's JAR adds. {@code <Operation Class="MyMod.Shout">} takes {@code
 * <xpath>}, {@code <value>} and {@code <success>} like any other; its other children and attributes
 * fill the fields of the class, as for a def. It runs whenever content is prepared, so it must
 * depend on nothing but its fields and arguments.
 */
public interface PatchOperation {
  /**
   * What takes the place of one match. For an attribute, that is one attribute or nothing.
   *
   * @param value the children of {@code <value>}, if any
   * @param operation the operation's element: make new nodes {@code at} it, so that diagnostics and
   *     {@code explain} point to the patch
   * @throws IllegalArgumentException to fail the operation with that message
   */
  List<? extends Node> edit(Node match, List<Node> value, Node operation);
}
