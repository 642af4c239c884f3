package dev.defsmith.core.bind;

import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.link.Link;
import dev.defsmith.core.link.Linkable;
import dev.defsmith.core.link.SourceText;
import dev.defsmith.schemas.AspectClass;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefBounds;
import dev.defsmith.schemas.DefDefault;
import dev.defsmith.schemas.DefDoc;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefItems;
import dev.defsmith.schemas.DefPattern;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.DefRequired;
import dev.defsmith.schemas.ExtendedData;
import dev.defsmith.schemas.FloatRange;
import dev.defsmith.schemas.FromText;
import dev.defsmith.schemas.IntRange;
import jakarta.xml.bind.annotation.XmlAttribute;
import jakarta.xml.bind.annotation.XmlElement;
import jakarta.xml.bind.annotation.XmlEnumValue;
import jakarta.xml.bind.annotation.XmlTransient;
import jakarta.xml.bind.annotation.XmlValue;
import jakarta.xml.bind.annotation.adapters.XmlAdapter;
import jakarta.xml.bind.annotation.adapters.XmlJavaTypeAdapter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The def classes of a small game, which the tests load as the built-in mod Core. */
final class Game {
  private Game() {}

  @DefDoc("Something to carry.")
  record ItemDef(
      DefHeader header,
      @DefDoc("What players see | read.") String label,
      @DefDefault("1") @DefBounds(min = 0, max = 100) int weight,
      Optional<DefRef<ItemDef>> next,
      Map<DefRef<StatDef>, Double> stats,
      Set<DefRef<CategoryDef>> categories,
      List<Props> aspects,
      Formula price,
      @DefPattern("[a-z]+") List<String> tags)
      implements Def {}

  record StatDef(DefHeader header, @XmlAttribute int max) implements Def {}

  record CategoryDef(DefHeader header) implements Def {}

  static class FeatDef implements Def {
    DefHeader header;
    int height = 3;
    List<String> sounds;
    Origin origin;
    transient int notXml;

    @Override
    public DefHeader header() {
      return header;
    }
  }

  static final class TrapDef extends FeatDef {
    @DefRequired int damage;
  }

  interface Props {}

  static final class PotionAspect {}

  @AspectClass(value = PotionAspect.class, unique = true)
  record PotionProps(@DefRequired Params params, @DefRequired Effect effect) implements Props {}

  record Params(
      @XmlAttribute @DefRequired int power,
      @XmlAttribute int range,
      @XmlAttribute @DefPattern("[A-Z]") String grade) {}

  interface Effect {}

  record CompositeEffect(@DefItems List<Effect> effects) implements Effect {}

  record MagicEffect(@DefRequired DefRef<StatDef> id, @DefDefault("1") float powerMultiplier)
      implements Effect {}

  record Shine(int level) implements ExtendedData {}

  /** Names a stat after any digits and signs, and takes that stat's maximum when linked. */
  static final class Formula implements Linkable {
    final SourceText source;
    int max = -1;
    int links;
    List<Object> enclosing;
    String field;

    @FromText
    Formula(SourceText source) {
      this.source = source;
    }

    @Override
    public void link(Link link) {
      String name = source.text().replaceFirst("^\\P{L}*", "");
      links++;
      link.findDef(StatDef.class, name)
          .orReport(source.origin(source.text().length() - name.length()))
          .ifPresent(stat -> max = stat.get().max());
      enclosing = link.enclosing();
      field = link.field().orElseThrow().getName();
    }

    @Override
    public String toString() {
      return source.text();
    }
  }

  enum Cover {
    NONE,
    FULL_COVER,
    @XmlEnumValue("half")
    HALF_COVER
  }

  record Color(int rgb) {}

  static final class Hex extends XmlAdapter<String, Color> {
    @Override
    public Color unmarshal(String text) {
      return new Color(Integer.parseInt(text, 16));
    }

    @Override
    public String marshal(Color color) {
      return Integer.toString(color.rgb(), 16);
    }
  }

  interface Curve<T> {}

  record Line<T>(T from, T to) implements Curve<T> {}

  record Words(String text) implements Curve<String> {}

  record Amount(@XmlValue double value, @XmlAttribute String unit) {}

  /** Has a field of every kind. */
  record SampleDef(
      DefHeader header,
      boolean flag,
      byte tiny,
      int count,
      long huge,
      float ratio,
      @DefBounds(min = 0, max = 1) double chance,
      char glyph,
      Optional<String> note,
      OptionalInt limit,
      @DefDefault("None") Cover cover,
      @DefDefault("1") IntRange dice,
      @DefDefault("0~1") FloatRange spread,
      @XmlAttribute(name = "For") List<Cover> covers,
      List<List<Integer>> grid,
      Map<Cover, Integer> bonuses,
      Map<String, Effect> effects,
      @XmlJavaTypeAdapter(Hex.class) List<Color> colors,
      Optional<Curve<Integer>> curve,
      @XmlElement(name = "Mass") @DefDefault("") Amount amount,
      @XmlTransient int notXml)
      implements Def {}
}
