package dev.defsmith.schemas;

/**
 * Takes the faults that a {@link Checked} object finds in itself. A field is given by its Java or
 * XML name. The report points at the object if the name is empty or the XML leaves the field out.
 */
public interface Problems {
  /** Fails the load; {@code help} names the fix, or is empty. */
  void error(String field, String message, String help);

  void warning(String field, String message, String help);
}
