package dev.defsmith.core.bind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.core.bind.Game.Amount;
import dev.defsmith.core.bind.Game.Color;
import dev.defsmith.core.bind.Game.CompositeEffect;
import dev.defsmith.core.bind.Game.Cover;
import dev.defsmith.core.bind.Game.FeatDef;
import dev.defsmith.core.bind.Game.ItemDef;
import dev.defsmith.core.bind.Game.Line;
import dev.defsmith.core.bind.Game.MagicEffect;
import dev.defsmith.core.bind.Game.Params;
import dev.defsmith.core.bind.Game.PotionProps;
import dev.defsmith.core.bind.Game.SampleDef;
import dev.defsmith.core.bind.Game.Shine;
import dev.defsmith.core.bind.Game.StatDef;
import dev.defsmith.core.bind.Game.TrapDef;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.type.TypeFault;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xml.Text;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefRef;
import dev.defsmith.schemas.FloatRange;
import dev.defsmith.schemas.IntRange;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ValuesTest {
  @Test
  void aPotionBindsThroughItsAspectAndBareItems() {
    Defs defs =
        Load.of(
                """
                <StatDef Id="Heal"/>
                <ItemDef Id="Potion">
                  <Aspects>
                    <li Class="Core.PotionAspect">
                      <Params Power="100" Range="2"/>
                      <Effect class="Core.CompositeEffect">
                        <li class="MagicEffect"><Id>Heal</Id><PowerMultiplier>1.5</PowerMultiplier></li>
                        <li class="MagicEffect"><Id>A.Heal</Id></li>
                      </Effect>
                    </li>
                  </Aspects>
                </ItemDef>""")
            .defs();

    DefRef<StatDef> heal = defs.ref(StatDef.class, "A.Heal");
    var effect =
        new CompositeEffect(List.of(new MagicEffect(heal, 1.5f), new MagicEffect(heal, 1)));
    assertThat(defs.get(ItemDef.class, "A.Potion").aspects())
        .containsExactly(new PotionProps(new Params(100, 2, null), effect));
  }

  @Test
  void everyKindOfValueBinds() {
    SampleDef def =
        Load.of(
                """
                <SampleDef Id="S" For="FullCover, half">
                  <Flag>True</Flag><Tiny>-128</Tiny><Count> +7 </Count><Huge>99999999999</Huge>
                  <Ratio>-INF</Ratio><Chance>.5e-1</Chance><Glyph>@</Glyph><Note/><Limit>4</Limit>
                  <Cover>half</Cover><Dice>-2 ~ 5</Dice><Spread>1.5</Spread>
                  <Grid><li><li>1</li><li>2</li></li><li/></Grid>
                  <Bonuses><FullCover>40</FullCover><li><Key>None</Key><Value>0</Value></li></Bonuses>
                  <Effects><onHit Class="CompositeEffect"/></Effects>
                  <Colors><li>ff</li></Colors>
                  <Curve Class="Line"><From>1</From><To>9</To></Curve>
                  <Mass Unit="kg">2.5</Mass>
                </SampleDef>""")
            .defs()
            .get(SampleDef.class, "A.S");

    assertThat(def)
        .isEqualTo(
            new SampleDef(
                DefHeader.of("A.S"),
                true,
                (byte) -128,
                7,
                99_999_999_999L,
                Float.NEGATIVE_INFINITY,
                0.05,
                '@',
                Optional.of(""),
                OptionalInt.of(4),
                Cover.HALF_COVER,
                new IntRange(-2, 5),
                new FloatRange(1.5, 1.5),
                List.of(Cover.FULL_COVER, Cover.HALF_COVER),
                List.of(List.of(1, 2), List.of()),
                Map.of(Cover.FULL_COVER, 40, Cover.NONE, 0),
                Map.of("onHit", new CompositeEffect(List.of())),
                List.of(new Color(255)),
                Optional.of(new Line<>(1, 9)),
                new Amount(2.5, "kg"),
                0));
    assertThatThrownBy(() -> def.grid().clear()).isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void aFieldThatIsLeftOutTakesItsDefaultOrIsEmpty() {
    SampleDef def = Load.of("<SampleDef Id='S'/>").defs().get(SampleDef.class, "A.S");

    assertThat(def.cover()).isEqualTo(Cover.NONE);
    assertThat(def.spread()).isEqualTo(new FloatRange(0, 1));
    assertThat(def.amount()).isEqualTo(new Amount(0, null));
    assertThat(def.note()).isEmpty();
    assertThat(def.limit()).isEmpty();
    assertThat(def.bonuses()).isEmpty();
  }

  @Test
  void aPlainClassKeepsItsInitialisersAndLearnsItsOrigin() {
    FeatDef def = Load.of("\n  <FeatDef Id='Well'/>").defs().get(FeatDef.class, "A.Well");

    assertThat(def.height).isEqualTo(3);
    assertThat(def.sounds).isEmpty();
    assertThat(def.origin).hasToString("A.xml:2:3");
  }

  @Test
  void classOnADefPicksASubclass() {
    Defs defs =
        Load.of(
                """
                <FeatDef Id="Pit" Class="TrapDef"><Damage>5</Damage><Height>-2</Height></FeatDef>
                <Core.TrapDef Id="Dart"><Damage>1</Damage></Core.TrapDef>
                <FeatDef Id="Well"/>""")
            .defs();

    assertThat(defs.all(TrapDef.class)).extracting(trap -> trap.damage).containsExactly(5, 1);
    assertThat(defs.all(FeatDef.class))
        .extracting(feat -> defs.ref(feat).index())
        .containsExactly(0, 1, 2);
  }

  @Test
  void aChildChangesOneFieldOfAUniqueAspectOrOfExtendedData() {
    ItemDef child =
        Load.of(
                """
                <ItemDef Name="Base" Abstract="True">
                  <ExtendedData><li Class="Shine"><Level>1</Level></li></ExtendedData>
                  <Aspects>
                    <li Class="PotionAspect"><Params Power="1" Range="4"/><Effect Class="CompositeEffect"/></li>
                  </Aspects>
                </ItemDef>
                <ItemDef Id="Child" ParentName="Base">
                  <ExtendedData><li Class="Core.Shine"><Level>2</Level></li></ExtendedData>
                  <Aspects><li Class="Core.PotionAspect"><Params Power="9"/></li></Aspects>
                </ItemDef>""")
            .defs()
            .get(ItemDef.class, "A.Child");

    assertThat(child.aspects())
        .containsExactly(new PotionProps(new Params(9, 4, null), new CompositeEffect(List.of())));
    assertThat(child.getExtendedData(Shine.class)).contains(new Shine(2));
  }

  @Test
  void aCalculatedNumberIsRoundedForAWholeField() {
    Element def = Load.read("A", "<ItemDef Id='I'><Weight/></ItemDef>").get(0);
    Element weight = def.child("Weight");
    def = def.withChildren(List.of(weight.withChildren(List.of(Text.computed(weight, "16.5")))));
    Diagnostics faults = new Diagnostics();

    Binding binding =
        new Binding(
            Load.types(Map.of(), Set.of()),
            List.of(new ResolvedDef("A.I", "A", def, false)),
            any -> List.of(),
            null,
            faults);

    assertThat(faults.list()).isEmpty();
    assertThat(binding.defs().get(ItemDef.class, "A.I").weight()).isEqualTo(17);
  }

  @Test
  void xmlThatIsNoDefBindsByTheSameRules() {
    Load load = Load.of("<StatDef Id='Luck'/>");
    Element saved = Load.element("A", "<Saved Class='MagicEffect'><Id>Luck</Id></Saved>");

    assertThat(load.binding.bind(Game.Effect.class, saved, null, load.diagnostics))
        .contains(new MagicEffect(load.defs().ref(StatDef.class, "A.Luck"), 1));
    assertThat(Binding.bind(load.types, Game.Props.class, saved, load.diagnostics)).isEmpty();
    assertThat(load.only().code()).isEqualTo(TypeFault.WRONG_CLASS);
  }
}
