package dev.defsmith.game.content;

import dev.defsmith.defs.entity.CharaDef;
import dev.defsmith.defs.entity.ItemDef;
import dev.defsmith.defs.world.LabelledDef;
import dev.defsmith.schemas.AssetPath;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import dev.defsmith.schemas.Translatable;
import java.util.Map;

/** A def type of the game's own. This record is all that it takes. */
@DefDoc("A room to fight in.")
public record RoomDef(
    DefHeader header,
    @DefDefault("") Translatable label,
    @DefDoc("A text of 13 by 9 signs: # is a wall, @ the hero, and a letter one of the legend.")
        @DefRequired
        AssetPath plan,
    @DefRequired DefRef<CharaDef> hero,
    Map<String, DefRef<CharaDef>> legend,
    @DefDoc("What the hero starts with, and how many.") @DefBounds(min = 1)
        Map<DefRef<ItemDef>, Integer> pack)
    implements LabelledDef {}
