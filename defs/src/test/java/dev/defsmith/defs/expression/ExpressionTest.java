package dev.defsmith.defs.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.TestGame;
import dev.defsmith.defs.world.SeededRandom;
import dev.defsmith.testgame.LootDef;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          1 + 2 * level - depth / 4; 5
          10 - level - 2; 5
          level-1; 2
          -level * -2; 6
          (level -1) * .5; 1
          (min level 5); 3
          (min -1 level); -1
          (* (+ level 1 1) (max depth 2)); 40
          (min level (max 1 2)) + max(1, depth, 2); 10
          (- level); -3
          (if (and (lt level 4) true) 1 2); 1
          clamp(depth, 1, 5) + abs(-1) + sqrt(4) + pow(2, level) + mod(-1, level); 18
          floor(0.1 * 3 / 0.1) + ceil(1.2) + round(2.5); 8
          0.1 + 0.2 == 0.3; 1
          level lt 4 and not depth le 7 or False; 1
          level != 3 || !(depth >= 8); 0
          level > 0 or 1 / (level - 3) > 0; 1
          3d1 + 1e2; 103
          """)
  void aGamesFormulaRunsOnItsOwnVariables(String text, double expected) {
    assertThat(formula(text).number(new Frame(new SeededRandom(1)).set(0, 3).set(1, 8)))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          1 +; expression-syntax; 3; ""
          (1 + 2; expression-syntax; 6; ""
          1,5; expression-syntax; 1; write decimals with a point
          (max power - 1 0); expression-syntax; 11; put a calculation in brackets
          (max power-1 0); expression-syntax; 10; put a calculation in brackets
          (- 5 + 7); expression-syntax; 5; put a calculation in brackets
          1.5f; expression-syntax; 3; write the number alone
          1 | 2; expression-syntax; 2; ""
          20%; expression-syntax; 2; write a percentage as a fraction
          %.health = 1; expression-syntax; 9; compare with ==
          2 * powr; expression-name; 4; did you mean power?
          2 * health; expression-name; 4; did you mean %.health?
          power-range; expression-name; 0; put blanks around a minus
          (mni 1 2); expression-name; 1; did you mean min?
          enemies-in-loss(%); expression-name; 0; did you mean enemies-in-los?
          1 + %.helth; unknown-reference; 6; Health
          if(has(Trolls), 1, 2) + 1; unknown-reference; 7; ""
          1 + (power > 2); expression-type; 11; write if(
          source; expression-type; 0; ""
          min(1); expression-type; 0; ""
          abs(1, 2); expression-type; 7; ""
          power / (2 - 2); expression-value; 6; ""
          1d0; expression-value; 0; ""
          stacks; expression-name; 0; the variables are
          """)
  void aFaultIsReportedOnceAtItsColumn(String text, String code, int offset, String help) {
    String start = "<Effect Class='HealEffect' Amount='";

    assertThat(TestGame.faultsOf("<EffectDef Id='E'>\n" + start + text + "'/></EffectDef>"))
        .singleElement()
        .satisfies(
            fault -> {
              assertThat(fault.code().id()).isEqualTo(code);
              assertThat(List.of(fault.origin().line(), fault.origin().column()))
                  .containsExactly(2, start.length() + offset + 1);
              assertThat(fault.help()).contains(help);
            });
  }

  @Test
  void hugeExpressionsAreRefused() {
    assertThat(
            TestGame.faultsOf(
                "<LootDef Id='A' Gold='"
                    + "(".repeat(900)
                    + "'/><LootDef Id='B' Gold='"
                    + "1+".repeat(5000)
                    + "1'/>"))
        .extracting(Diagnostic::message)
        .containsExactly(
            "an expression can nest at most 50 deep",
            "an expression can have at most 2000 characters");
    assertThat(formula("level+".repeat(330) + "1").number(new Frame().set(0, 1))).isEqualTo(331);
  }

  @Test
  void aGamesFormulaCannotAskAboutAWorldThatItDoesNotHave() {
    assertThat(
            TestGame.faultsOf(
                "<LootDef Id='A' Gold='%.health'/><LootDef Id='B' Gold='empty(cell(1, 1))'/><LootDef Id='C' Gold='involves(Potion)'/>"))
        .extracting(fault -> fault.code().id())
        .containsExactly("expression-name", "expression-name", "expression-name");
  }

  @Test
  void aDivisionByZeroNamesItsDefAndLine() {
    Value gold = formula("1 / depth");

    assertThatThrownBy(() -> gold.number(new Frame()))
        .isInstanceOf(ExpressionFault.class)
        .hasMessageContaining("Defs.xml:1:")
        .hasMessageEndingWith("division by zero in Local.Loot");
  }

  @Test
  void diceShowEveryFaceAndRepeatWithTheirSeed() {
    Value dice = formula("2d6");
    Frame one = new Frame(new SeededRandom(7));
    Frame other = new Frame(new SeededRandom(7));
    List<Integer> rolls = Stream.generate(() -> (int) dice.number(one)).limit(500).toList();

    assertThat(new TreeSet<>(rolls)).containsExactly(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
    assertThat(Stream.generate(() -> (int) dice.number(other)).limit(500)).isEqualTo(rolls);
  }

  @Property(tries = 5, seed = "1")
  void anyJumbleOfTokensLoadsOrGetsAPlainDiagnostic(@ForAll long seed) {
    List<String> tokens =
        List.of(
            "(",
            ")",
            "(",
            ")",
            " ",
            " ",
            ",",
            ".",
            "%",
            "%.health",
            "1",
            "0",
            "2d",
            "6",
            "-",
            "/",
            "==",
            "min",
            "not ",
            " or ",
            "has",
            "power",
            "cell",
            "é",
            "e");
    Random random = new Random(seed);
    StringBuilder xml = new StringBuilder();
    for (int i = 0; i < 400; i++) {
      xml.append("<EffectDef Id='E")
          .append(i)
          .append("'><Effect Class='CueEffect' Cue='c' Amount='");
      random
          .ints(1 + random.nextInt(7), 0, tokens.size())
          .mapToObj(tokens::get)
          .forEach(xml::append);
      xml.append("'/></EffectDef>\n");
    }

    assertThat(TestGame.faultsOf(xml.toString()))
        .extracting(fault -> fault.code().id())
        .allMatch(code -> code.startsWith("expression-") || code.equals("unknown-reference"));
  }

  private static Value formula(String text) {
    return TestGame.load("<LootDef Id='Loot' Gold='" + text + "'/>")
        .get(LootDef.class, "Local.Loot")
        .gold();
  }
}
