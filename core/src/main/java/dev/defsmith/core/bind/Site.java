package dev.defsmith.core.bind;

import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.Node;
import dev.defsmith.schemas.model.ObjectType;
import dev.defsmith.schemas.model.Property;
import org.jspecify.annotations.Nullable;

/** An object in the making, and where it stands. */
final class Site {
  final @Nullable Site parent;
  final Node node;

  /** The field of the parent that holds it. */
  final @Nullable Property field;

  /** Null for a value that is made from text or by an adapter. */
  final @Nullable ObjectType type;

  final int depth;

  /** Null until it is made, and for good if it could not be. */
  @Nullable Object object;

  /** The field that is being bound. */
  @Nullable Property current;

  /** The mod whose names it uses. */
  String writer;

  Site(@Nullable Site parent, Node node, @Nullable ObjectType type) {
    this.parent = parent;
    this.node = node;
    this.field = parent == null ? null : parent.current;
    this.type = type;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.writer = node.mod();
  }

  /** The node of a field by its Java or XML name, or else the object's own. */
  Node nodeOf(String name) {
    if (type != null && node instanceof Element element) {
      for (Property property : type.properties()) {
        if (property.name().equals(name) || property.field().getName().equals(name)) {
          Node written =
              property.kind() == Property.Kind.ATTRIBUTE
                  ? element.attribute(property.name())
                  : element.child(property.name());
          return written == null ? node : written;
        }
      }
    }
    return node;
  }
}
