package dev.defsmith.core.xml;

/**
 * A concrete def after patches and inheritance.
 *
 * @param id the full id; in the RimWorld dialect the {@code defName}, or empty if it has none
 * @param mod the mod that wrote the def's start tag
 * @param element the def without the attributes that steer inheritance
 * @param broken whether a fault that is already reported, such as a missing parent or a malformed
 *     file, left it incomplete. It is not checked further, and naming it is no second error.
 */
public record ResolvedDef(String id, String mod, Element element, boolean broken) {
  /** False for a def from a malformed file, which is known only by its id. */
  public boolean isReadable() {
    return !broken || element.childCount() > 0;
  }
}
