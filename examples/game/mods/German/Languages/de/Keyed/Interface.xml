<?xml version="1.0" encoding="UTF-8"?>
<LanguageData>
  <Turn>Runde {count}</Turn>
  <Pack>TRÄNKE</Pack>
  <Party>IM RAUM</Party>
  <Log>VERLAUF</Log>
  <Lasts>
    <One>{what}, letzte Runde</One>
    <Other>{what}, {count} Runden</Other>
  </Lasts>

  <Help>Pfeile: gehen, schlagen     Leertaste: warten     1-9: wählen     D: trinken     T: werfen     W: versetzen\nF5: speichern     F9: laden     N: neues Spiel     L: Sprache</Help>
  <Aim>{what}: Klicke auf ein markiertes Feld.     Esc: abbrechen</Aim>
  <Won>Der Raum gehört dir.     N: neues Spiel</Won>
  <Lost>Du bist gefallen.     F9: laden     N: neues Spiel</Lost>

  <Damaged>{who} erleidet {count} Schaden.</Damaged>
  <Healed>{who} heilt um {count}.</Healed>
  <Died>{who} fällt.</Died>
  <Applied>{who}: {what}!</Applied>
  <Ended>{who}: {what} klingt ab.</Ended>
  <Cooling>{what} ist noch nicht bereit.</Cooling>
  <NoTarget>{what} hat kein Ziel.</NoTarget>
  <Refused>{what} geht gerade nicht.</Refused>

  <Saved>Gespeichert.</Saved>
  <Loaded>Geladen.</Loaded>
  <NoSave>Es gibt noch keinen Spielstand.</NoSave>
  <Reloaded>
    <None>Mods neu geladen.</None>
    <One>Mods neu geladen: eine Def geändert.</One>
    <Other>Mods neu geladen: {count} Defs geändert.</Other>
  </Reloaded>
</LanguageData>
