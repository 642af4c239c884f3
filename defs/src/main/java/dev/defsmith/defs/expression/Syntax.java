package dev.defsmith.defs.expression;

import java.util.List;

/** An expression as parsed. Both spellings give the same tree, in which operators are calls. */
sealed interface Syntax {
  int offset();

  record Literal(double value, int offset) implements Syntax {}

  /** A variable or the id of a def, with all its dotted parts. */
  record Name(String text, int offset) implements Syntax {}

  /** What follows a closing bracket and a dot. */
  record Member(Syntax target, String name, int offset) implements Syntax {}

  record Application(String function, List<Syntax> arguments, int offset) implements Syntax {}
}
