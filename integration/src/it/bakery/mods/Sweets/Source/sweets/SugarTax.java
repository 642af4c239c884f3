package sweets;

import bakery.RecipeDef;
import bakery.Till;
import dev.defsmith.patches.After;

final class SugarTax {
  private SugarTax() {}

  @After(type = Till.class, method = "charge")
  static int taxed(int result, RecipeDef recipe) {
    return recipe.id().startsWith("Sweets.") ? result + 10 : result;
  }
}
