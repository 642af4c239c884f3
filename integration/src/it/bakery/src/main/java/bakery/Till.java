package bakery;

public final class Till {
  private Till() {}

  public static int charge(RecipeDef recipe) {
    return recipe.price() + recipe.parts().stream().mapToInt(part -> charge(part.get())).sum();
  }
}
