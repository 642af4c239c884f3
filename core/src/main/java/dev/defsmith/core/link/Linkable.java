package dev.defsmith.core.link;

/**
 * A bound object that finishes itself once every def is bound, as an expression does when it
 * resolves its names. It is called exactly once, after the objects inside it, and belongs to one
 * def. It may read other defs, but not what their own linking computes: a {@link LinkStep} does
 * that. A reload binds a new object rather than link this one again.
 */
public interface Linkable {
  void link(Link link);
}
