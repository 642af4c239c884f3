package dev.defsmith.defs.modifier;

import static dev.defsmith.defs.TestScenario.assertPasses;
import static dev.defsmith.defs.TestScenario.failures;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.TestGame;
import org.junit.jupiter.api.Test;

/** Stacks, intervals and combos at the ends of their ranges. */
class ModifierEdgesTest {
  @Test
  void stacksThatComeAtOnceSkipNoThreshold() {
    assertPasses(
        """
        <ModifierDef Id="Third" MaxStacks="10">
          <Handlers>
            <li Event="Stack" If="every(3)">
              <Effect Class="StatEffect" Stat="Tally" Add="stacks"/>
            </li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Third" Stacks="4"/>
        <li Class="Expect" That="a.tally" Is="3"/>
        <li Class="ApplyEffect" On="a" Modifier="Third" Stacks="9"/>
        <li Class="Expect" That="a.tally" Is="18"/>
        """);
  }

  @Test
  void aThresholdThatSpendsItsStacksLeavesTheRest() {
    assertPasses(
        """
        <ModifierDef Id="Burst" MaxStacks="10">
          <Handlers>
            <li Event="Stack" If="stacks == 3">
              <Effect Class="CompositeEffect">
                <li Class="StatEffect" Stat="Tally" Add="1"/>
                <li Class="RemoveEffect" Stacks="3"/>
              </Effect>
            </li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Burst" Stacks="8"/>
        <li Class="Expect" That="a.tally" Is="2"/>
        <li Class="Expect" That="stacks-of(a, Burst)" Is="2"/>
        """);
  }

  @Test
  void severalCopiesCanBeAppliedAtOnce() {
    assertPasses(
        """
        <ModifierDef Id="Twin" Stacking="Copies" MaxStacks="4"/>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Twin" Stacks="3"/>
        <li Class="Expect" That="stacks-of(a, Twin)" Is="3"/>
        <li Class="ApplyEffect" On="a" Modifier="Twin" Stacks="3"/>
        <li Class="Expect" That="stacks-of(a, Twin)" Is="4"/>
        """);
  }

  @Test
  void anIntervalThatIsNoWholeNumberOfTicksKeepsItsLastFiring() {
    assertPasses(
        """
        <TagDef Id="Salt" StatusResistance="Ward"/>
        <StatDef Id="Ward"/>
        <ModifierDef Id="Sting" Duration="5" Interval="1" ScaleInterval="true">
          <Tags><li>Salt</li></Tags>
          <Handlers>
            <li Event="Interval"><Effect Class="StatEffect" Stat="Tally" Add="1"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"><Stats><Ward>1 / 3</Ward></Stats></li>
        <li Class="ApplyEffect" On="a" Modifier="Sting"/>
        <li Class="Wait" Time="5"/>
        <li Class="Expect" That="a.tally" Is="5"/>
        """);
  }

  @Test
  void applyingItAgainForNoTimeEndsItAtOnce() {
    assertPasses(
        """
        <ModifierDef Id="Ward" Duration="5"/>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Ward"/>
        <li Class="ApplyEffect" On="a" Modifier="Ward" Duration="0"/>
        <li Class="Expect" That="not has(a, Ward)"/>
        """);
  }

  @Test
  void aComboWaitsForAnImmunityToEndAndPaysNothingMeanwhile() {
    assertPasses(
        """
        <TagDef Id="Curse"/>
        <ModifierDef Id="Charm"><Immunities><li>Curse</li></Immunities></ModifierDef>
        <ModifierDef Id="Doom">
          <Tags><li>Curse</li></Tags>
          <AutoApply If="%.tally > 0" Uses="1"/>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Charm"/>
        <li Class="StatEffect" On="a" Stat="Tally" Add="1"/>
        <li Class="RemoveEffect" On="a" Modifier="Charm"/>
        <li Class="Wait" Time="1"/>
        <li Class="Expect" That="has(a, Doom)"/>
        """);
  }

  @Test
  void anIntervalThatComesToNothingIsAFault() {
    assertThat(
            failures(
                """
        <ModifierDef Id="Whirl" Interval="%.tally">
          <Handlers>
            <li Event="Interval"><Effect Class="StatEffect" Stat="Tally" Add="1"/></li>
          </Handlers>
        </ModifierDef>
        """,
                """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Whirl"/>
        <li Class="Wait" Time="1"/>
        <li Class="Expect" That="a.tally" Is="0"/>
        """))
        .containsExactly("an Interval must be at least 0.001 in Local.Whirl");
  }

  @Test
  void everyZerothStackIsAFault() {
    assertThat(
            failures(
                """
        <ModifierDef Id="Nth" MaxStacks="3">
          <Handlers>
            <li Event="Stack" If="every(%.tally)">
              <Effect Class="StatEffect" Stat="Tally" Add="1"/>
            </li>
          </Handlers>
        </ModifierDef>
        """,
                """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Nth"/>
        """))
        .containsExactly("division by zero in Local.Nth");
  }

  @Test
  void stackingNoneWinsOverAnInheritedMaxStacks() {
    assertPasses(
        """
        <ModifierDef Id="Pile" MaxStacks="5"/>
        <ModifierDef Id="Lone" ParentName="Pile" Stacking="None"/>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Lone"/>
        <li Class="ApplyEffect" On="a" Modifier="Lone"/>
        <li Class="Expect" That="stacks-of(a, Lone)" Is="1"/>
        """);
  }

  @Test
  void theCapOnCopiesCountsSuspendedOnesAndEachSourceApart() {
    assertPasses(
        """
        <ModifierDef Id="Mark" Stacking="Copies" MaxStacks="2" PerSource="true" WhenUnmet="Suspend">
          <Requires>%.tally gt 0</Requires>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="Spawn" Name="b" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Mark" Stacks="4"/>
        <li Class="Do" By="b" On="a"><Effect Class="ApplyEffect" Modifier="Mark"/></li>
        <li Class="StatEffect" On="a" Stat="Tally" Set="1"/>
        <li Class="Expect" That="stacks-of(a, Mark)" Is="3"/>
        """);
  }

  @Test
  void atTheCapAShorterStackReplacesNoLongerOne() {
    assertPasses(
        """
        <ModifierDef Id="Bleed" Duration="4" Stacking="PerStack" MaxStacks="2"/>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Bleed" Stacks="2"/>
        <li Class="ApplyEffect" On="a" Modifier="Bleed" Duration="1"/>
        <li Class="Wait" Time="3"/>
        <li Class="Expect" That="stacks-of(a, Bleed)" Is="2"/>
        """);
  }

  @Test
  void aDispelSparesWhatItsOwnHandlersApplyAfresh() {
    assertPasses(
        """
        <TagDef Id="Bad"/>
        <ModifierDef Id="Rot">
          <Tags><li>Bad</li></Tags>
        </ModifierDef>
        <ModifierDef Id="Seed">
          <Tags><li>Bad</li></Tags>
          <Handlers>
            <li Event="Remove"><Effect Class="RemoveEffect" Modifier="Rot"/></li>
            <li Event="Remove"><Effect Class="ApplyEffect" Modifier="Rot"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character"/>
        <li Class="ApplyEffect" On="a" Modifier="Rot"/>
        <li Class="ApplyEffect" On="a" Modifier="Seed"/>
        <li Class="RemoveEffect" On="a" Tag="Bad"/>
        <li Class="Expect" That="has(a, Rot)"/>
        """);
  }

  @Test
  void withoutASourceItsBearerIsCreditedOnlyForWhatItDoesToOthers() {
    assertPasses(
        """
        <ModifierDef Id="Keen">
          <Handlers>
            <li Event="DealDamage"><Effect Class="EventEffect" Mul="3"/></li>
          </Handlers>
        </ModifierDef>
        <ModifierDef Id="Blaze" Duration="1" Interval="1">
          <Handlers>
            <li Event="Interval"><Effect Class="DamageEffect" Amount="10"/></li>
            <li Event="Interval"><Effect Class="DamageEffect" On="occupant(cell(1,0))" Amount="10"/></li>
          </Handlers>
        </ModifierDef>
        """,
        """
        <li Class="Spawn" Name="a" Chara="Character" At="cell(0,0)"/>
        <li Class="Spawn" Name="b" Chara="Character" At="cell(1,0)"/>
        <li Class="ApplyEffect" On="a" Modifier="Keen"/>
        <li Class="ApplyEffect" On="a" Modifier="Blaze"/>
        <li Class="SaveAndRestore"/>
        <li Class="Wait" Time="1"/>
        <li Class="Expect" That="a.health" Is="90"/>
        <li Class="Expect" That="b.health" Is="70"/>
        """);
  }

  @Test
  void anAttributeThatCannotDoWhatItSaysGetsAWarning() {
    assertThat(
            TestGame.faultsOf(
                """
                <ModifierDef Id="A" Stacking="Copies" Refresh="Extend">
                  <Handlers><li Event="Damaged"><Effect Class="RemoveEffect" Count="1"/></li></Handlers>
                </ModifierDef>
                <ModifierDef Id="B" MaxDuration="-1"/>
                <ModifierDef Id="C" ResetInterval="true"/>
                <ModifierDef Id="D" CheckEvery="2"/>
                <EffectDef Id="E"><Effect Class="ApplyEffect" Modifier="A" Stacks="0"/></EffectDef>
                <EffectDef Id="F"><Effect Class="ApplyEffect" Modifier="A" Duration="-1"/></EffectDef>
                """))
        .noneMatch(Diagnostic::isError)
        .extracting(fault -> fault.origin().line())
        .containsExactly(1, 2, 4, 5, 6, 7, 8);
  }
}
