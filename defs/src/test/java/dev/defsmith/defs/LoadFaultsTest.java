package dev.defsmith.defs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mistakes in rules that are found before the game runs. */
class LoadFaultsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          <StatDef Id='A' Max='%.b'/><StatDef Id='B' Max='%.a'/>; stat-cycle; Local.A -> Local.B -> Local.A
          <ModifierDef Id='M'><Held><li Class='StatEffect' Stat='MaxHealth' Add='%.health'/></Held></ModifierDef>; stat-cycle; Core.Health -> Core.MaxHealth
          <ModifierDef Id='M'><Held><li Class='StatEffect' Stat='Speed' Add='1d6'/></Held></ModifierDef>; expression-roll; a held effect cannot roll
          <AbilityDef Id='A'><Targets><li Class='UnitTarget' Range='1d6'/></Targets></AbilityDef>; expression-roll; a selector cannot roll
          <AbilityDef Id='A'><Gate If='chance(0.5)'/></AbilityDef>; expression-roll; a gate
          <ModifierDef Id='M'><Held><li Class='StatEffect' Stat='Health' Add='1'/></Held></ModifierDef>; rule-misuse; Core.Health is a pool
          <ModifierDef Id='M'><Held><li Class='StatEffect' Stat='Speed' Add='1' Mul='2'/></Held></ModifierDef>; rule-misuse; exactly one of
          <ModifierDef Id='M'><Held><li Class='StatEffect' Stat='Speed'/></Held></ModifierDef>; rule-misuse; exactly one of
          <ModifierDef Id='M' Interval='0'/>; rule-misuse; at least 0.001
          <StatDef Id='S' Min='5' Max='1'/>; check-failed; Min is above Max
          <ModifierDef Id='M'><Gate Cooldown='-1'/></ModifierDef>; check-failed; cannot be negative
          <ModifierDef Id='M' WhenUnmet='Suspend'/>; check-failed; without <Requires>
          <ModifierDef Id='M' Refresh='None'><Handlers><li Event='Refresh'><Effect Class='HealEffect' Amount='1'/></li></Handlers></ModifierDef>; check-failed; never refreshes
          <ModifierDef Id='M' Duration='-1'/>; rule-misuse; cannot be negative
          <ModifierDef Id='M' Duration='1 +'/>; expression-syntax; expected a value
          <ModifierDef Id='M'><Handlers><li Event='Interval'><Effect Class='RemoveEffect'/></li></Handlers></ModifierDef>; ; and no Interval
          <ModifierDef Id='M'><Handlers><li Event='Damaged' If='event.size > 1'><Effect Class='RemoveEffect'/></li></Handlers></ModifierDef>; expression-name; Core.Damaged has no value size
          <ModifierDef Id='M'><Gate Chance='50'/></ModifierDef>; ; Chance runs from 0 to 1
          <ModifierDef Id='M'><Gate Charges='2'/></ModifierDef>; ; Charges need a Cooldown
          <ModifierDef Id='M'><AutoApply Cooldown='1'/></ModifierDef>; ; AutoApply needs an If
          <CharaDef Id='C'><Handlers><li Event='Apply'><Effect Class='StopEffect' Cancel='true'/></li></Handlers></CharaDef>; ; only a ModifierDef hears Core.Apply
          <CharaDef Id='C'><Stats><Helth>1</Helth></Stats></CharaDef>; unknown-reference; Helth
          <AbilityDef Id='A'><Targets><li Class='UnitTarget' Name='all' Ask='false'/></Targets><Effect Class='HealEffect' On='all' Amount='1'/></AbilityDef>; expression-type; ForEachEffect
          <AbilityDef Id='A'><Targets><li Class='UnitTarget' If='% != later'/><li Class='UnitTarget' Name='later'/></Targets></AbilityDef>; expression-name; no variable later
          <AbilityDef Id='A'><Targets><li Class='UnitTarget' Ask='false'/></Targets></AbilityDef>; ; needs a Name
          <AbilityDef Id='A'><Gate If='enemy(target)'/><Targets><li Class='UnitTarget'/></Targets><Effect Class='CompositeEffect'/></AbilityDef>; expression-type; a gate cannot know
          <AbilityDef Id='A'><Gate Cooldown='target.speed'/><Targets><li Class='UnitTarget'/></Targets><Effect Class='CompositeEffect'/></AbilityDef>; expression-name; a gate cannot know
          <AbilityDef Id='A'><Targets><li Class='UnitTarget' Range='1' MinRange='2'/></Targets><Effect Class='CompositeEffect'/></AbilityDef>; check-failed; no square is in this range
          <AbilityDef Id='A'><Targets><li Class='BallTarget' Name='b' Radius='-1'/></Targets><Effect Class='CompositeEffect'/></AbilityDef>; check-failed; covers nothing
          <AbilityDef Id='A'><Targets><li Class='BallTarget' Name='b' Radius='1'/></Targets><Effect Class='DamageEffect' Amount='1'/></AbilityDef>; rule-misuse; this hurts the user
          <AbilityDef Id='A'><Effect Class='CompositeEffect'><li Class='EventEffect' Add='1'/></Effect></AbilityDef>; rule-misuse; no event is being handled
          <AbilityDef Id='A' TargetEvent='Expire'/>; rule-misuse; no handler hears it
          <EffectDef Id='E'><Effect Class='HealEffect' Amount='-1'/></EffectDef>; rule-misuse; counts as 0
          <AbilityDef Id='A' BreaksItem='true'/>; check-failed; needs a number of uses
          <AbilityDef Id='A'><Targets><li Class='BallTarget' Name='ring' MinRange='1' Radius='2'/></Targets></AbilityDef>; check-failed; this one is centred
          <ModifierDef Id='M'><Handlers><li Event='TakeDamage'><Effect Class='RedirectEffect' To='applier'/></li></Handlers></ModifierDef>; rule-misuse; cannot be redirected
          <ModifierDef Id='M'><Aspects><li Class='Trait' Modifier='M'/></Aspects></ModifierDef>; aspect-cycle; contains itself
          <CharaDef Id='C'><Aspects><li Class='EquipmentAspect'/></Aspects></CharaDef>; aspect-misplaced; only by Item
          <ItemDef Id='I'><Aspects><li Class='BasicAspect' RequiresAspects='PotionAspect'/></Aspects></ItemDef>; aspect-misplaced; needs PotionAspect
          <ItemDef Id='I'><Aspects><li Class='BasicAspect' ExcludesAspects='EquipmentAspect'/><li Class='EquipmentAspect'/></Aspects></ItemDef>; aspect-misplaced; cannot share
          <ItemDef Id='I'><Aspects><li Class='BasicAspect' Unique='true'/><li Class='BasicAspect'/></Aspects></ItemDef>; aspect-misplaced; only one BasicAspect
          """)
  void aMistakeIsReported(String xml, String code, String message) {
    List<Diagnostic> faults = TestGame.faultsOf(xml);

    assertThat(faults).anySatisfy(fault -> assertThat(fault.message()).contains(message));
    if (code != null) {
      assertThat(faults).extracting(fault -> fault.code().id()).containsExactly(code);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          <levl>2</levl>; Local.M has no parameter levl
          <level>9</level>; level must be at most 5, not 9
          <level>1.5</level>; level must be a whole number, not 1.5
          <level>true</level>; level must be a number
          <loud>1</loud>; loud must be true or false
          """)
  void argumentsAreCheckedAgainstTheirParameters(String argument, String message) {
    String xml =
        """
        <ModifierDef Id="M"><Parameters>
          <li Name="level" Type="Integer" Default="1" Max="5"/><li Name="loud" Type="Boolean" Default="false"/>
        </Parameters></ModifierDef>
        <ItemDef Id="I"><Aspects><li Class="Trait" Modifier="M"><Args>ARGUMENT</Args></li></Aspects></ItemDef>
        """;

    assertThat(TestGame.faultsOf(xml.replace("ARGUMENT", argument)))
        .extracting(fault -> fault.origin().line() + ": " + fault.message())
        .containsExactly("4: " + message);
  }
}
