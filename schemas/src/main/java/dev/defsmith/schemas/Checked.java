package dev.defsmith.schemas;

/** An object with rules of its own, checked once every def is bound. It may follow references. */
public interface Checked {
  void check(Problems problems);
}
