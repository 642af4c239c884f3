package dev.defsmith.benchmarks.binding;

import dev.defsmith.schemas.Checked;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import dev.defsmith.schemas.IntRange;
import dev.defsmith.schemas.Problems;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** The def classes of the generated mod, and its XML. */
final class Shop {
  static final int STATS = 100;
  private static final int PARENTS = 50;

  private Shop() {}

  record ShopStat(DefHeader header, @XmlAttribute int max) implements Def {}

  enum Rarity {
    COMMON,
    RARE,
    EPIC
  }

  record ShopItem(
      DefHeader header,
      @DefRequired String label,
      @DefBounds(min = 0) int price,
      double mass,
      boolean stacks,
      Rarity rarity,
      IntRange found,
      Optional<DefRef<ShopItem>> upgrade,
      List<String> tags,
      Map<DefRef<ShopStat>, Double> stats,
      List<Part> parts)
      implements Def {}

  interface Part {}

  record Bonus(@XmlAttribute int turns, @DefRequired DefRef<ShopStat> stat, float amount)
      implements Part, Checked {
    @Override
    public void check(Problems problems) {
      if (amount > stat.get().max()) {
        problems.error("amount", "the bonus is above the stat's maximum", "");
      }
    }
  }

  record Look(String sprite, @DefDefault("1") float scale, boolean shadow) implements Part {}

  /** Each item resolves to 22 elements, of which 7 are its parent's. */
  static String xml(int defs) {
    Random random = new Random(1);
    StringBuilder xml = new StringBuilder("<Defs>\n");
    for (int i = 0; i < STATS; i++) {
      xml.append("<ShopStat Id='Shop.Stat" + i + "' Max='100'/>\n");
    }
    for (int i = 0; i < PARENTS; i++) {
      xml.append("<ShopItem Name='Base" + i + "' Abstract='True'><Stacks>true</Stacks>")
          .append("<Tags><li>shop</li></Tags><Parts><li Class='Look'><Sprite>base.png</Sprite>")
          .append("<Scale>1.5</Scale><Shadow>false</Shadow></li></Parts></ShopItem>\n");
    }
    int items = defs - STATS;
    for (int i = 0; i < items; i++) {
      String stat = "Stat" + random.nextInt(STATS - 2);
      xml.append("<ShopItem Id='Shop.Item" + i + "' ParentName='Base" + i % PARENTS + "'>")
          .append("<Label>Item number " + i + "</Label><Price>" + random.nextInt(900) + "</Price>")
          .append("<Mass>" + random.nextInt(500) / 10.0 + "</Mass><Rarity>Rare</Rarity>")
          .append("<Found>1~" + (1 + random.nextInt(9)) + "</Found>")
          .append("<Upgrade>Item" + random.nextInt(items) + "</Upgrade>")
          .append(
              "<Stats><"
                  + stat
                  + ">2.5</"
                  + stat
                  + "><Stat98>1</Stat98><Stat99>40</Stat99></Stats>")
          .append("<Parts><li Class='Bonus' Turns='3'><Stat>" + stat + "</Stat>")
          .append("<Amount>" + random.nextInt(50) + "</Amount></li></Parts></ShopItem>\n");
    }
    return xml.append("</Defs>").toString();
  }
}
