package dev.defsmith.core.read;

import dev.defsmith.core.mod.Mod;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.schemas.model.Names;

/** Gives defs their full ids. */
public record Ids(ModList mods, Dialect dialect) {
  public static final String ID = "Id";

  /** Puts the writer's mod before a short id, or spells a full id's mod as that mod does. */
  public Element qualify(Element def) {
    Attribute id = def.attribute(ID);
    if (id == null || dialect == Dialect.RIMWORLD) {
      return def;
    }
    String written = id.text();
    String mod =
        owner(written).isEmpty() && !written.startsWith(".")
            ? id.mod()
            : mods.find(owner(written)).map(Mod::id).orElse(null);
    if (mod == null || mod.equals(owner(written))) {
      return def;
    }
    return def.with(Attribute.at(id, ID, mod + "." + shortPart(written)));
  }

  /** The mod part of a full id, or empty for a short one. */
  public static String owner(String id) {
    return id.substring(0, Math.max(0, id.lastIndexOf('.')));
  }

  /** Whether a full id is one of that mod, as the mod spells itself. */
  public static boolean isOwnedBy(String id, String mod) {
    return id.lastIndexOf('.') == mod.length() && id.startsWith(mod);
  }

  public static String shortPart(String id) {
    return id.substring(id.lastIndexOf('.') + 1);
  }

  /** Whether a text can be the short part of an id, and so the name of an element. */
  public static boolean isShortName(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (!Names.isPart(c) && c != '-') {
        return false;
      }
    }
    return !name.isEmpty();
  }
}
