package dev.defsmith.schemas.export;

import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import java.util.List;
import java.util.Map;

/** The def types and classes that an export covers. */
public interface Catalog {
  /** Each def type by its full name, in a fixed order. */
  Map<String, Nested> defTypes();

  /** The sound, concrete classes that fit a place, in a fixed order. */
  List<ObjectType> choices(Nested place);

  /** {@code Mod.Name}; or only the name for a class of no mod, which XML cannot name. */
  String fullName(ObjectType type);
}
