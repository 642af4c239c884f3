package dev.defsmith.core.bind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.core.bind.Game.ItemDef;
import dev.defsmith.core.bind.Game.StatDef;
import dev.defsmith.core.database.Defs;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefKey;
import dev.defsmith.schemas.DefOf;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferencesTest {
  @Test
  void referencesGoForwardAndInCircles() {
    Defs defs =
        Load.of("<ItemDef Id='X'><Next>Y</Next></ItemDef><ItemDef Id='Y'><Next>X</Next></ItemDef>")
            .defs();

    ItemDef x = defs.get(ItemDef.class, "A.X");
    assertThat(x.next().orElseThrow().get().next().orElseThrow().get()).isSameAs(x);
  }

  @Test
  void aShortIdIsLookedUpFromTheModThatWroteIt() {
    Defs defs =
        Load.of(
                Map.of(
                    "Core",
                    """
                    <StatDef Id="Luck"/>
                    <ItemDef Name="Base" Abstract="True"><Stats><Luck>1</Luck></Stats></ItemDef>""",
                    "A",
                    """
                    <StatDef Id="Luck"/>
                    <ItemDef Id="Heir" ParentName="Base"/>
                    <ItemDef Id="Own"><Stats><Luck>2</Luck><Core.Luck>3</Core.Luck></Stats></ItemDef>"""))
            .defs();

    assertThat(defs.get(ItemDef.class, "A.Heir").stats()).hasToString("{Core.Luck=1.0}");
    assertThat(defs.get(ItemDef.class, "A.Own").stats()).hasToString("{A.Luck=2.0, Core.Luck=3.0}");
  }

  @Test
  void theNearestDefSetsAKeyWhicheverWayEachSpellsIt() {
    Defs defs =
        Load.of(
                """
     <StatDef Id="Luck"/><StatDef Id="Wit"/>
     <ItemDef Id="One"><Stats><Luck>1</Luck><A.Wit>1</A.Wit></Stats></ItemDef>
     <ItemDef Id="Two" ParentName="One"><Stats><A.Luck>2</A.Luck><Wit>2</Wit></Stats></ItemDef>
     <ItemDef Id="Three" ParentName="Two"><Stats><Luck>3</Luck><A.Wit>3</A.Wit></Stats></ItemDef>""")
            .defs();

    assertThat(defs.get(ItemDef.class, "A.Two").stats()).hasToString("{A.Luck=2.0, A.Wit=2.0}");
    assertThat(defs.get(ItemDef.class, "A.Three").stats()).hasToString("{A.Luck=3.0, A.Wit=3.0}");
  }

  @Test
  void aMissSaysWhy() {
    Load load =
        Load.of(
            Map.of(
                "A",
                "<ItemDef Id='Twin'/><StatDef Id='Luck'/>",
                "B",
                "<ItemDef Id='Twin'><Stats><Luck>1</Luck></Stats></ItemDef>",
                "C",
                """
                <ItemDef Id="P"><Next>Twin</Next></ItemDef>
                <ItemDef Id="Q"><Next>Luck</Next></ItemDef>
                <ItemDef Id="R"><Next>Gone.Sword</Next></ItemDef>"""));

    assertThat(load.faults())
        .containsExactly(
            "1 unknown-reference: there is no StatDef Luck"
                + " | write A.Luck, or add A to <modDependencies> in About/About.xml",
            "1 ambiguous-reference: several mods have an ItemDef Twin"
                + " | write the full name: A.Twin or B.Twin",
            "2 wrong-reference-type: Luck is a StatDef, not an ItemDef | name an ItemDef that exists, or define one with this id",
            "3 unknown-reference: there is no ItemDef Gone.Sword | no active mod has the id Gone");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<StatDef Id='Luck' Max='lots'/>",
        "<StatDeff Id='Luck'/>",
        "<StatDef Id='Luck' Class='Unknown'/>",
        "<StatDef Id='Luck' ParentName='Missing'/>"
      })
  void namingADefThatFailedIsNoSecondError(String stat) {
    Load load =
        Load.of(
            stat + "\n<ItemDef Id='I'><Stats><Luck>1</Luck></Stats><Price>Luck</Price></ItemDef>");

    assertThat(load.only().origin().line()).isEqualTo(1);
    assertThat(load.binding.defs().size()).isZero();
  }

  @Test
  void aDefOfUnknownTypeMakesNoNameAmbiguous() {
    Load load =
        new Load(
            Load.types(Map.of(), Set.of("A")),
            Map.of(
                "A",
                "<SpellDef Id='Luck'/>",
                "B",
                "<StatDef Id='Luck'/>",
                "C",
                "<ItemDef Id='I'><Stats><Luck>1</Luck></Stats></ItemDef>"));

    assertThat(load.defs().get(ItemDef.class, "C.I").stats()).hasToString("{B.Luck=1.0}");
  }

  @DefOf
  static final class StatDefOf {
    static final DefKey<StatDef> LUCK = DefKey.of(StatDef.class, "A.Luck");

    private StatDefOf() {}
  }

  @Test
  void keysInCodeAreCheckedAtLoad() {
    assertThat(Load.of("<StatDef Id='Luck' Max='7'/>", StatDefOf.class).defs().get(StatDefOf.LUCK))
        .returns(7, StatDef::max);
    assertThat(Load.of("<StatDef Id='Lock'/>", StatDefOf.class).faults())
        .containsExactly(
            "0 bad-def-key: StatDefOf.LUCK names no def: there is no StatDef A.Luck"
                + " | did you mean A.Lock?");
  }

  @Test
  void theDatabaseFindsFormerIdsAndSuggestsForAMiss() {
    Defs defs = Load.of("<StatDef Id='Luck'><FormerIds><li>Fate</li></FormerIds></StatDef>").defs();

    assertThat(defs.find(StatDef.class, "A.Fate")).isEmpty();
    assertThat(defs.find(ItemDef.class, "A.Luck")).isEmpty();
    assertThat(defs.findRenamed(StatDef.class, "A.Fate")).map(Def::id).contains("A.Luck");
    assertThatThrownBy(() -> defs.get(StatDef.class, "Luck"))
        .hasMessage("there is no StatDef Luck; did you mean A.Luck?");
  }
}
