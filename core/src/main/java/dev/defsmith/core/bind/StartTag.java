package dev.defsmith.core.bind;

import dev.defsmith.core.read.Ids;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.model.Nested;
import dev.defsmith.schemas.model.ObjectType;
import org.jspecify.annotations.Nullable;

/**
 * What the start tag of a def says of it.
 *
 * @param defType the class of its element's name, or {@code Def} if that is unknown
 * @param mod the mod in its id
 * @param type as in {@link Declared}
 */
record StartTag(Class<?> defType, String id, String mod, @Nullable Class<?> type) {
  static StartTag of(ResolvedDef xml, Types types) {
    String id = xml.id();
    String mod = Ids.isOwnedBy(id, xml.mod()) ? xml.mod() : Ids.owner(id);
    Types.DefType defType = types.findDefType(xml.element()).value();
    if (defType == null) {
      return new StartTag(Def.class, id, mod, null);
    }
    Nested shape = defType.shape();
    Class<?> type = shape.needsClass() || xml.broken() ? null : shape.raw();
    if (xml.element().attribute("Class") != null) {
      ObjectType named = types.typeOf(xml.element(), shape);
      type = named == null ? null : named.raw();
    }
    return new StartTag(shape.raw(), id, mod, type);
  }
}
