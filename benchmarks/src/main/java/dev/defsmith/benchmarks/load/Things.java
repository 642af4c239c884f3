package dev.defsmith.benchmarks.load;

import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.List;
import java.util.Map;

/** The def types of the generated game, shaped like those that real mods fill most. */
public final class Things {
  private Things() {}

  public record GroupDef(DefHeader header, String label) implements Def {}

  public record MeasureDef(DefHeader header, String label) implements Def {}

  public record ThingDef(
      DefHeader header,
      @DefRequired String label,
      String description,
      Graphic graphic,
      Tech tech,
      @DefBounds(min = 1) int stackLimit,
      boolean tradeable,
      Map<DefRef<MeasureDef>, Double> measures,
      List<DefRef<GroupDef>> groups,
      List<Tool> tools,
      List<Comp> comps)
      implements Def {}

  public record RecipeDef(
      DefHeader header,
      @DefRequired String label,
      String description,
      double work,
      List<Ingredient> ingredients,
      @DefRequired DefRef<ThingDef> product)
      implements Def {}

  public enum Tech {
    NEOLITHIC,
    MEDIEVAL,
    INDUSTRIAL
  }

  public record Graphic(String texture, String shader, double size) {}

  public record Tool(String label, double power, double cooldown, List<String> capacities) {}

  public record Ingredient(@DefRequired DefRef<ThingDef> thing, int count) {}

  public interface Comp {}

  public record Glower(@XmlAttribute double radius, String colour) implements Comp {}

  public record Rot(double days, boolean destroys) implements Comp {}
}
