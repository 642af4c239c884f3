package dev.defsmith.core.bind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.type.Place;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.validate.SchemaFault;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.schemas.Def;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AnyXmlTest {
  private static final List<String> NAMES =
      List.of(
          ("li li li Key Value Flag Tiny Count Ratio Chance Glyph Note Limit Cover Dice Spread Grid"
                  + " Bonuses Effects Colors Curve Mass From To Id None Weight Next Stats Aspects"
                  + " Price Tags Params Effect ExtendedData FormerIds Level Luck")
              .split(" ", -1));
  private static final List<String> ATTRIBUTES =
      List.of(
          "Class='Line'",
          "Class='PotionAspect'",
          "Class='CompositeEffect'",
          "Class='MagicEffect'",
          "Class='Shine'",
          "Power='1'",
          "Grade='x'",
          "Unit=''",
          "For='None,'");
  private static final List<String> TEXTS =
      List.of(
          "|0|1|-0|+1|1.|.5|1e2|1E+400|-INF|+INF|007|128|1 ~\n2|1~|~|1~2~3|True|None|Luck|A.|.|ff|é"
              .split("\\|", -1));

  private final Types types = Load.types(Map.of(), Set.of());

  @Property(seed = "1", tries = 60)
  void theBinderAndTheXsdAgreeAndNoDefIsLostInSilence(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder xml = new StringBuilder("<StatDef Id='Luck'/>\n");
    for (int i = 0; i < 100; i++) {
      String type = random.nextBoolean() ? "SampleDef" : "ItemDef";
      Place place = Place.ofDef(types, "A", type).orElseThrow();
      xml.append("<%s Id='D%d'>%s</%s>\n".formatted(type, i, content(random, place, 4), type));
    }

    Load load = new Load(types, Map.of("A", xml.toString()));

    List<Diagnostic> faults = load.diagnostics.list();
    assertThat(faults)
        .map(Diagnostic::code)
        .doesNotContain(SchemaFault.SCHEMA_VIOLATION, BindFault.DEF_CODE_FAILED);
    assertThat(load.binding.defs().size()).isGreaterThan(10);
    for (int i = 0; i + 1 < load.resolved.size(); i++) {
      ResolvedDef def = load.resolved.get(i);
      int first = def.element().origin().line();
      int next = load.resolved.get(i + 1).element().origin().line();
      if (load.binding.defs().find(Def.class, def.id()).isEmpty()) {
        assertThat(faults).anyMatch(f -> f.origin().line() >= first && f.origin().line() < next);
      }
    }
  }

  /** Mostly names that fit, so that the deeper parts of the binder are reached. */
  private String content(Random random, Place place, int depth) {
    if (depth == 0 || place == null || place.shape().isText() || random.nextInt(8) == 0) {
      return pick(random, TEXTS);
    }
    StringBuilder xml = new StringBuilder();
    for (int i = random.nextInt(3); i > 0; i--) {
      String name = pick(random, NAMES);
      for (int tries = 0; tries < 30 && place.child(name).isEmpty(); tries++) {
        name = pick(random, NAMES);
      }
      Place child = place.child(name).orElse(null);
      String attribute = random.nextInt(10) == 0 ? pick(random, ATTRIBUTES) : "";
      if (child != null && attribute.isEmpty() && !child.classes().isEmpty()) {
        String named = pick(random, child.classes());
        attribute = "Class='" + named + "'";
        child = child.withClass("A", named);
      }
      xml.append(
          "<%s %s>%s</%s>".formatted(name, attribute, content(random, child, depth - 1), name));
    }
    return xml.toString();
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
