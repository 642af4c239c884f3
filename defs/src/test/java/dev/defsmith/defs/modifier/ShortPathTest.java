package dev.defsmith.defs.modifier;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.entity.Chara;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A modifier with nothing to compute skips much of the general way, to the same effect. */
class ShortPathTest {
  private static final String XML =
      """
      <StatDef Id="Proof"/>
      <TagDef Id="Fire" DamageResistance="Proof"/>
      <ModifierDef Id="Hit">GATE<Handlers>
        <li Event="Apply" IF><Effect Class="DamageEffect" Amount="7"/></li>
        <li Event="Refresh" IF><Effect Class="DamageEffect" Amount="3" Type="Fire"/></li>
      </Handlers></ModifierDef>
      <ModifierDef Id="Dot" Duration="2" Interval="0.5" MaxStacks="3">GATE<Handlers>
        <li Event="Stack" IF><Effect Class="DamageEffect" Amount="1"/></li>
        <li Event="Interval" IF><Effect Class="DamageEffect" Amount="4" Type="Fire"/></li>
      </Handlers></ModifierDef>
      <ModifierDef Id="Bleed" Duration="1.5" Stacking="PerStack" PerSource="true">GATE
        <Held><li Class="StatEffect" Stat="MaxHealth" Sub="9 * stacks"/></Held>
        <Handlers><li Event="Apply" IF><Effect Class="DamageEffect" Amount="2"/></li></Handlers>
      </ModifierDef>
      <ModifierDef Id="Ward" Duration="1" Stacking="Copies">GATE
        <Held><li Class="StatEffect" Stat="Proof" Add="%.health / 400"/></Held>
      </ModifierDef>
      <ModifierDef Id="Wet" Duration="1">GATE<Immunities><li>Fire</li></Immunities></ModifierDef>
      <ModifierDef Id="Leech" Duration="1">GATE<Handlers>
        <li Event="DealtDamage"><Effect Class="HealEffect" On="owner" Amount="event.lost / 2"/></li>
      </Handlers></ModifierDef>
      <ModifierDef Id="Panic" Duration="1"><AutoApply If="%.health lt 60 and has(Dot)"/></ModifierDef>
      """;
  private static final Defs SHORT = TestGame.load(XML.replace("GATE", "").replace(" IF", ""));
  private static final Defs GENERAL =
      TestGame.load(XML.replace("GATE", "<Gate IF/>").replace(" IF", " If='power gt 0'"));
  private static final List<String> IDS = List.of("Hit", "Dot", "Bleed", "Ward", "Wet", "Leech");

  @Property(tries = 100, seed = "1")
  void gatesThatAlwaysPassChangeNothing(@ForAll long seed) {
    assertThat(run(SHORT, seed)).isEqualTo(run(GENERAL, seed));
  }

  private static List<String> run(Defs defs, long seed) {
    TestGame game = new TestGame(defs, seed);
    Random random = new Random(seed);
    List<Chara> units = List.of(game.chara(), game.chara());
    List<String> log = new ArrayList<>();
    game.world.onCue(cue -> log.add(cue + " by " + (cue.source() == null ? 0 : cue.source().id())));
    for (int i = 0; i < 80; i++) {
      Chara unit = units.get(random.nextInt(2));
      String id = IDS.get(random.nextInt(IDS.size()));
      switch (random.nextInt(8)) {
        case 0 -> unit.remove(game.modifier(id));
        case 1 -> game.world.clock().advance(random.nextInt(1200));
        case 2 -> game.world.combat().revive(null, unit, 100);
        case 3 -> unit.apply(game.modifier(id), null);
        default -> unit.apply(game.modifier(id), units.get(random.nextInt(2)));
      }
      units.forEach(each -> log.add(game.health(each) + " " + Modifiers.on(each)));
    }
    assertThat(game.faults).isEmpty();
    return log;
  }
}
