package dev.defsmith.defs.world;

import dev.defsmith.defs.expression.Frame;
import dev.defsmith.defs.expression.Term;

/** A term that gives all that a targeting step picked or covers. */
public interface GroupTerm extends Term {
  String TYPE = "a group";

  Selection group(Frame frame);

  @Override
  default String type() {
    return TYPE;
  }
}
