package dev.defsmith.core.patch;

import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.xml.Element;
import java.util.Optional;

/** Makes the operations whose classes are in mod JARs. */
public interface OperationClasses {
  /** The operation that an element names and fills. If there is none, this has reported why. */
  Optional<PatchOperation> bind(Element operation, Diagnostics diagnostics);
}
