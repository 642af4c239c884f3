package dev.defsmith.testgame;

import dev.defsmith.defs.expression.Value;
import dev.defsmith.defs.expression.Variables;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefHeader;
import jakarta.xml.bind.annotation.XmlAttribute;

/** A game's own def, with a formula that has variables of its own. */
public record LootDef(DefHeader header, @Variables({"level", "depth"}) @XmlAttribute Value gold)
    implements Def {}
