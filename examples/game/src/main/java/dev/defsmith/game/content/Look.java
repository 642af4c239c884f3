package dev.defsmith.game.content;

import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefPattern;
import dev.defsmith.schemas.DefRequired;
import dev.defsmith.schemas.ExtendedData;
import jakarta.xml.bind.annotation.XmlAttribute;

/** What the game attaches to Core's defs, under {@code <ExtendedData>}. */
public record Look(@XmlAttribute @DefRequired @DefPattern("[0-9a-fA-F]{6}") String colour)
    implements ExtendedData {
  private static final Look PLAIN = new Look("b9c0d0");

  public static Look of(Def def) {
    return def.getExtendedData(Look.class).orElse(PLAIN);
  }
}
