<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<Save Format="1" Checksum="8e2ab338">
    <Mods>
        <Mod Id="Core" Name="Core" Version="0.1.0"/>
        <Mod Id="Game" Name="Game" Version="1"/>
        <Mod Id="Brewery" Name="Brewery" Version=""/>
        <Mod Id="Keep" Name="The Keep" Version="1.0"/>
    </Mods>
<World Content="2bbf9629" LastId="15" LastRank="38" Random="-7046029254386353089">
  <Clocks>
    <li Now="1500" Remainder="0.5" Scheduled="16"/>
    <li Name="turns" Now="1000" Remainder="0.0" Scheduled="5"/>
  </Clocks>
  <Systems>
    <Brewery.Guild Dues="12">
      <Master Null="true"/>
    </Brewery.Guild>
  </Systems>
  <Holders>
    <li Type="Core.MapDef" Def="Core.Map" Rank="1">
      <Holder Id="1">
        <Stats>
          <Core.Health>100.0</Core.Health>
        </Stats>
        <Grid Diagonal="true">
          <Rows>
            <li>...#</li>
            <li>....</li>
            <li>...~</li>
          </Rows>
          <Seen>
            <Keep>
              <li>.o..</li>
              <li>....</li>
              <li>....</li>
            </Keep>
          </Seen>
        </Grid>
      </Holder>
    </li>
    <li Type="Core.CharaDef" Def="Keep.Knight" Rank="2">
      <Holder Id="2" Name="\u0020Sir Ödo\u005c" Team="Keep" Host="player one" Map="1" Cell="0">
        <Stats>
          <Core.Health>180.0</Core.Health>
          <Keep.Fever>5.0</Keep.Fever>
          <Gone.Doom>3.0</Gone.Doom>
        </Stats>
        <ChangedAt>
          <Keep.Fever>1000</Keep.Fever>
        </ChangedAt>
        <Gates>
          <li>
            <Key>Ability Keep.Shout</Key>
            <Value RechargedAt="11000" Used="1"/>
          </li>
        </Gates>
        <Combos>
          <Keep.Delirious Tick="2000" Order="14"/>
        </Combos>
      </Holder>
      <Aspects>
        <li Type="Core.AbilityDef" Def="Keep.Shout" Innate="true" Rank="3"/>
        <li>
          <Props Class="Core.Inventory" Unique="false"/>
          <Aspects>
            <li Type="Core.ItemDef" Def="Keep.Mail" Rank="8">
              <Holder Id="7">
                <Stats>
                  <Core.Health>100.0</Core.Health>
                </Stats>
              </Holder>
              <State Count="1"/>
              <Aspects>
                <li Part="Core.EquipmentAspect" Innate="true" Rank="9">
                  <Handlers>
                    <Core.Healed RechargedAt="1000" Used="1"/>
                  </Handlers>
                  <State Wearer="2"/>
                </li>
              </Aspects>
            </li>
            <li Type="Core.ItemDef" Def="Keep.Flask" Rank="10">
              <Holder Id="8">
                <Stats>
                  <Core.Health>100.0</Core.Health>
                </Stats>
              </Holder>
              <State Count="1"/>
              <Aspects>
                <li Part="Core.FiltrationBottleAspect" Innate="true" Rank="11">
                  <State Drunk="1"/>
                  <Aspects>
                    <li Part="Core.PotionAspect" Innate="true"/>
                  </Aspects>
                </li>
              </Aspects>
            </li>
            <li Type="Core.ItemDef" Def="Keep.Flask" Rank="13">
              <Holder Id="9">
                <Stats>
                  <Core.Health>100.0</Core.Health>
                </Stats>
              </Holder>
              <State Count="1"/>
              <Aspects>
                <li Part="Core.FiltrationBottleAspect" Innate="true" Rank="14">
                  <State Drunk="0"/>
                  <Dropped>
                    <li Part="Core.PotionAspect"/>
                  </Dropped>
                </li>
              </Aspects>
            </li>
            <li Type="Core.ItemDef" Def="Core.PotionOfHealingAndSpeed" Rank="18">
              <Holder Id="10">
                <Stats>
                  <Core.Health>100.0</Core.Health>
                </Stats>
              </Holder>
              <State Count="2"/>
              <Aspects>
                <li Part="Core.PotionAspect" Innate="true" Rank="19">
                  <State Effect="Core.TrollsBlood">
                    <Params Power="50.0" Range="1" CurseState="Blessed"/>
                  </State>
                </li>
              </Aspects>
            </li>
            <li Type="Core.ItemDef" Def="Keep.Mail" Rank="37">
              <Holder Id="15">
                <Stats>
                  <Core.Health>100.0</Core.Health>
                </Stats>
              </Holder>
              <State Count="1"/>
              <Aspects>
                <li Part="Core.EquipmentAspect" Innate="true" Rank="38">
                  <State Wearer="2"/>
                </li>
              </Aspects>
            </li>
          </Aspects>
        </li>
        <li Type="Core.ModifierDef" Def="Keep.Proud" Suspended="true">
          <Modifier Stacks="1" GraceEndsAt="1000" Watch="0"/>
          <State Source="2"/>
        </li>
        <li Type="Core.ModifierDef" Def="Keep.Hopeful" Rank="29">
          <Modifier Stacks="1" GraceEndsAt="4000" Watch="1">
            <Check Tick="4000" Order="13"/>
          </Modifier>
          <State Source="2"/>
        </li>
        <li Type="Core.ModifierDef" Def="Gone.Curse" Rank="30" KeptAt="1500">
          <Modifier Stacks="1" EndsAt="9000" Order="5"/>
          <State Source="2"/>
        </li>
        <li Type="Core.ModifierDef" Def="Keep.Bleed" Rank="31">
          <Modifier Stacks="2" EndsAt="4000" IntervalAt="2000" Interval="1000" StackEnds="5000, 4000" Order="7"/>
          <Arguments>
            <depth>742.0</depth>
          </Arguments>
          <State Source="3"/>
        </li>
      </Aspects>
    </li>
    <li Type="Core.CharaDef" Def="Core.Character" Rank="5">
      <Holder Id="4" Clock="turns" Map="1" Cell="8">
        <Stats>
          <Core.Health>100.0</Core.Health>
        </Stats>
        <Combos>
          <Keep.Delirious Tick="2000" Order="4"/>
        </Combos>
      </Holder>
      <Aspects>
        <li>
          <Props Class="Core.Inventory" Unique="false"/>
        </li>
        <li Type="Core.ModifierDef" Def="Core.TrollsBlood" Rank="36" Power="80.0">
          <Modifier Stacks="1" EndsAt="10000" Order="2"/>
          <State Source="4"/>
        </li>
      </Aspects>
    </li>
    <li Type="Core.CharaDef" Def="Core.Character" Rank="6">
      <Holder Id="5" Dead="true">
        <Stats>
          <Core.Health>0.0</Core.Health>
        </Stats>
        <Combos>
          <Keep.Delirious Tick="2000" Order="15"/>
        </Combos>
      </Holder>
    </li>
    <li Type="Core.FeatDef" Def="Core.DrinkablePuddle" Rank="23">
      <Holder Id="12" Map="1" Cell="2">
        <Stats>
          <Core.Health>100.0</Core.Health>
        </Stats>
      </Holder>
      <Dropped>
        <li Part="Core.PotionAspect"/>
      </Dropped>
      <Aspects>
        <li Type="Core.ItemDef" Def="Core.PotionOfHealingAndSpeed" Part="Core.PotionAspect" Rank="25">
          <State Effect="Core.TrollsBlood" Thrower="2">
            <Params Power="50.0" Range="1" CurseState="Blessed"/>
          </State>
        </li>
      </Aspects>
    </li>
    <li Type="Core.ItemDef" Def="Brewery.Still" Rank="26">
      <Holder Id="13" Map="1" Cell="2" Above="1">
        <Stats>
          <Core.Health>100.0</Core.Health>
        </Stats>
      </Holder>
      <State Count="1"/>
      <Aspects>
        <li Part="Brewery.Still" Innate="true" Rank="27">
          <State Batches="4" Stage="BoilingOver" Limit="3">
            <Motto Null="true"/>
            <Recipes>
              <li>Keep.Flask</li>
            </Recipes>
            <Debts>
              <li>
                <Key>2</Key>
                <Value>2.5</Value>
              </li>
            </Debts>
            <Additive Class="Brewery.Herb" Name="mint">
              <Picker>4</Picker>
            </Additive>
            <Whistle Clock="turns" Tick="3000" Early="true" Order="1"/>
          </State>
        </li>
      </Aspects>
    </li>
    <li Type="Core.CharaDef" Def="Core.Character" LeftAt="1500">
      <Holder Id="3" Name="Rival" Destroyed="true">
        <Stats>
          <Core.Health>100.0</Core.Health>
          <Core.Speed>77.0</Core.Speed>
        </Stats>
      </Holder>
    </li>
    <li Type="Core.CharaDef" Def="Gone.Ghost" Rank="7" KeptAt="1500">
      <Holder Id="6" Map="1" Cell="9">
        <Stats>
          <Core.Health>100.0</Core.Health>
        </Stats>
        <Combos>
          <Keep.Delirious Tick="2000" Order="12"/>
        </Combos>
      </Holder>
    </li>
  </Holders>
</World>
</Save>
