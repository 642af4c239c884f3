package bakery;

import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import java.util.List;

public record RecipeDef(DefHeader header, @DefRequired int price, List<DefRef<RecipeDef>> parts)
    implements Def {}
