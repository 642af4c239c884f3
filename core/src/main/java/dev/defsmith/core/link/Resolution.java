package dev.defsmith.core.link;

import dev.defsmith.core.diagnostic.Origin;
import java.util.Optional;

/** The answer to a name. Nothing is reported until {@link #orReport} is called. */
public interface Resolution<T> {
  /** Empty if the name is unknown or ambiguous. */
  Optional<T> value();

  boolean isAmbiguous();

  /** The value, or else an error at that place, which says why and suggests a name. */
  Optional<T> orReport(Origin place);
}
