package dev.defsmith.core.code;

import dev.defsmith.core.diagnostic.Origin;
import java.util.List;

/**
 * A method, or a call inside one, with its patches.
 *
 * @param target such as {@code game.Shop.price(Item)}
 * @param chain outermost first
 */
public record PatchedMethod(String target, List<Link> chain) {
  /**
   * One patch.
   *
   * @param kind such as {@code @Wrap}
   * @param patch such as {@code alchemy.Patches.stronger}
   */
  public record Link(String mod, String kind, String patch, int priority, Origin origin) {}
}
