package bakery;

import dev.defsmith.core.Content;
import dev.defsmith.core.Defsmith;
import java.nio.file.Path;

public final class Main {
  private Main() {}

  public static void main(String[] args) {
    try (Content content = Defsmith.loader().mods(Path.of("mods")).load()) {
      for (RecipeDef recipe : content.defs().all(RecipeDef.class)) {
        System.out.println(recipe.id() + " costs " + Till.charge(recipe));
      }
    }
  }
}
