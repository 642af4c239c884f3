package dev.defsmith.core.rules;

import static dev.defsmith.core.mod.TestMod.mod;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Severity;
import dev.defsmith.core.history.Story;
import dev.defsmith.core.mod.ModFile;
import dev.defsmith.core.mod.TestMod;
import java.io.StringReader;
import java.util.List;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.xml.sax.SAXException;

class RulesTest {
  private static final String DEFS =
      """
      <Defs>
        <ItemDef Name="Base" Abstract="True"><Params Power="900"/></ItemDef>
        <ItemDef Id="One" ParentName="Base"><Tags><li>a</li><li>b</li></Tags></ItemDef>
        <ItemDef Id="Two" ParentName="Base"><Upgrade>Mild</Upgrade></ItemDef>
        <ItemDef Id="Mild"><Params Power="5"/><Label>mild</Label></ItemDef>
      </Defs>""";

  private static String rule(String select, String assertion, String message) {
    return "<Rule Id='r'><Select>%s</Select>\n<Assert><![CDATA[%s]]></Assert>\n<Message>%s</Message></Rule>"
        .formatted(select, assertion, message);
  }

  private static TestMod judge(String rules) {
    String file = "<Rules>\n" + rules + "</Rules>";
    return mod("Judge").file(ModFile.Kind.RULES, "Rules.xml", file.getBytes(UTF_8));
  }

  private static List<Diagnostic> check(String rules) {
    return check(Story.of(mod("A").defs(DEFS), judge(rules)), Long.MAX_VALUE);
  }

  private static List<Diagnostic> check(Story story, long steps) {
    Rules.check(story.xml(), story.inheritance().defs(), story.context(), steps);
    return story.context().diagnostics().list();
  }

  private static Diagnostic only(String rules, RuleFault code) {
    List<Diagnostic> found = check(rules);
    assertThat(found).extracting(Diagnostic::code).containsExactly(code);
    return found.get(0);
  }

  @Test
  void aViolationStandsOnceAtTheValueThatChildrenInherit() {
    Diagnostic violation =
        only(rule("//@Power", ". <= 500", "power {.} is above {{500}}"), RuleFault.RULE_VIOLATED);

    assertThat(violation.toString())
        .isEqualTo("A/Defs0.xml:2:48: error[rule-violated]: power 900 is above {500}");
    assertThat(violation.related().get(0).origin().toString()).isEqualTo("Judge/Rules.xml:2:1");
    assertThat(violation.notes()).containsExactly("found in A.One");
  }

  @Test
  void severityHelpAndConditionsApply() {
    String rule =
        rule("Defs/ItemDef[Tags]", "count(Tags/li) = 1", "{@Id} has {Tags/li}")
            .replace("</Rule>", "<Help>keep {Tags/li[1]}</Help></Rule>");

    Diagnostic warning =
        only(rule.replace("Id='r'", "Severity='warning'"), RuleFault.RULE_VIOLATED);

    assertThat(warning.severity()).isEqualTo(Severity.WARNING);
    assertThat(warning.message() + "; " + warning.help()).isEqualTo("A.One has a, b; keep a");
    assertThat(check(rule.replace("Id='r'", "MayRequire='Absent'"))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "def(Upgrade)/Params/@Power = 5",
        "def('A.One')/Tags/li[last()] = 'b' and refers-to(Upgrade, 'A.Mild')",
        "every $p in //@Power satisfies $p > 0",
        "let $all := /Defs/ItemDef return count($all[position() > 1]) = 2 and $all[3]/Label",
        "sum(for $i in 1 to 4 return $i * $i) = 30",
        "string-join(//li ! upper-case(.), '-') = 'A-B' and (@Id || '!') = 'A.Two!'",
        "matches(@Id, '^A\\.T') and replace(@Id, 'T', 't') = 'A.two'",
        "if (Label) then false() else xs:integer(Params/@Power) idiv 7 = 128",
        "count(preceding-sibling::* | following-sibling::*) = 2 and not(Tags/li)",
        "@Id = ('A.Two', 'x') and count(distinct-values(//@Power)) = 2 and math:sqrt(4) = 2",
        "class-name(.) = 'ItemDef' and (1, 2, 3)[. > 1][1] = 2 and -Params/@Power < 0",
      })
  void meteringLeavesTheMeaningAlone(String truth) {
    assertThat(check(rule("//ItemDef[Upgrade]", truth, "m"))).isEmpty();
    only(rule("//ItemDef[Upgrade]", "not(" + truth + ")", "m"), RuleFault.RULE_VIOLATED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "doc('canary.xml')",
        "unparsed-text('canary.txt')",
        "fn:environment-variable('CANARY')",
        "function-lookup(xs:QName('fn:doc'), 1)",
        "doc#1",
        "concat#2('a', 'b')",
        "let $f := function($f) { $f($f) } return $f($f)",
        "current-dateTime()",
        "round(1, -2000000000)",
        "Price <",
      })
  void anExpressionCannotReachOutsideOrRecurse(String assertion) {
    assertThat(only(rule("Defs", assertion, "m"), RuleFault.BAD_RULE).origin().line()).isEqualTo(3);
  }

  @Test
  void workAndMemoryAreBoundedWhereNoNodeIsTouched() {
    for (String assertion :
        List.of(
            "sum(1 to 2000000000) = 0",
            "(1 to 1000000) = (2000000 to 3000000) ! (. + 1)",
            "let $a := 'xx'" + ", $a := $a || $a".repeat(60) + " return $a = ''",
            "let $a := 99" + ", $a := $a * $a".repeat(60) + " return $a = 0",
            "let $a := 0.1" + ", $a := $a * $a".repeat(60) + " return $a + 1 = 0",
            "let $a := (1, 1)" + ", $a := ($a, $a)".repeat(60) + " return sum($a) = 0",
            "let $a := 'xx'" + ", $a := replace($a, '.', $a)".repeat(9) + " return $a = ''",
            "let $a := [1, 1]" + ", $a := [$a, $a]".repeat(60) + " return $a = 0",
            "matches('" + "a".repeat(60) + "!', '^(a+)+(a+)+(a+)+$')")) {
      assertThat(check(rule("Defs", assertion, "m")))
          .as(assertion)
          .extracting(Diagnostic::code)
          .containsExactly(RuleFault.RULE_FAILED);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"matches", "tokenize"})
  void backtrackingCountsAsWorkAlsoWhereEachMatchStaysWithinItsLimit(String function) {
    String each = "count(" + function + "('" + "a".repeat(80) + "!' || $i, 'a*a*a*$a')) > 0";

    assertThat(check(rule("Defs", "every $i in 1 to 2 satisfies " + each, "m"))).isEmpty();
    assertThat(
            only(
                    rule("Defs", "every $i in 1 to 5000 satisfies " + each, "m"),
                    RuleFault.RULE_FAILED)
                .message())
        .contains("more than 50000000");
  }

  @Test
  void regularExpressionsGiveTheirUsualResults() {
    String texts =
        "replace('a-b', '(\\w)-', '$1+') || replace('ü', 'x', '') || tokenize('c,d', ',')[2] || tokenize('e', ',')";

    assertThat(
            only(
                    rule("Defs", "matches('A', '^b', 'i')", "{" + texts + "}"),
                    RuleFault.RULE_VIOLATED)
                .message())
        .isEqualTo("a+büde");
  }

  @Test
  void aModThatUsesUpItsStepsGetsOneError() {
    Story story = Story.of(judge(rule("Defs", "true()", "m").repeat(3)));

    assertThat(check(story, 0))
        .singleElement()
        .satisfies(error -> assertThat(error.message()).contains("take more than"));
  }

  @Test
  void aValueThatIsNoNumberIsNamedUnlessItsDefHasAnError() {
    String rule = rule("//Label", ". > 1", "m");
    Diagnostic failure = only(rule, RuleFault.RULE_FAILED);

    assertThat(failure.related().get(0).origin().line()).isEqualTo(5);
    assertThat(failure.help()).contains("number(x)");
    for (String id : List.of("A.Mild", "A.One")) {
      Story story = Story.of(mod("A").defs(DEFS), judge(rule));
      story
          .context()
          .diagnostics()
          .add(RuleFault.BAD_RULE.error(story.def(id).element().origin(), "earlier"));
      assertThat(check(story, Long.MAX_VALUE)).hasSize(id.equals("A.Mild") ? 1 : 2);
    }
  }

  @Test
  void aMisspeltSelectionWarnsButAnEmptyOneDoesNot() {
    assertThat(only(rule("//Params/@Powr", ". > 0", "m"), RuleFault.RULE_SELECTS_NOTHING).help())
        .isEqualTo("did you mean @Power?");
    assertThat(check(rule("Defs/SpellDef", "false()", "m"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          Select>              | Selct>                                    | <Select>
          Rule Id              | Rule id                                   | Id="..."
          Id='r'               | Severity='Fatal'                          | Error, Warning or Note
          Id='r'               | Help='h'                                  | the element <Help>
          <Message>m</Message> | ""                                        | needs
          <Message>m</Message> | <Message/>                                | fill it in
          <Message>m</Message> | <Message><b/></Message>                   | &lt;
          <Message>m</Message> | <Message>m</Message><Message>n</Message>  | second rule
          <Message>m</Message> | <Message>m</Message>stray                 | move it
          Rule                 | Check                                     | <Rule>
          """)
  void aSlipInTheFormGetsOneErrorAndTheSchemaAgrees(String right, String wrong, String help)
      throws Exception {
    String sound = rule("Defs", "true()", "m");
    String faulty = sound.replace(right, wrong);
    Validator schema =
        SchemaFactory.newDefaultInstance().newSchema(source(Rules.schema())).newValidator();

    assertThat(only(faulty, RuleFault.BAD_RULE).help()).contains(help);
    schema.validate(source("<Rules>" + sound + "</Rules>"));
    assertThatThrownBy(() -> schema.validate(source("<Rules>" + faulty + "</Rules>")))
        .isInstanceOf(SAXException.class);
  }

  private static StreamSource source(String xml) {
    return new StreamSource(new StringReader(xml));
  }

  @Test
  void aRuleCanPushOutOnlyAModThatItBinds() {
    String rule = rule("//@Power", ". <= 500", "m");
    Story stranger = Story.of(mod("A").defs(DEFS), judge(rule));
    Story game = Story.of(judge(rule).builtIn(), mod("A").defs(DEFS));

    assertThat(List.of(stranger, game))
        .extracting(
            story -> Rules.culprit(check(story, Long.MAX_VALUE).get(0), story.context().mods()))
        .containsExactly("Judge", "A");
  }

  @Test
  void aMisspeltNameDoesNotLetAnAssertionHoldInSilence() {
    assertThat(only(rule("Defs/*", "not(Lable = 5)", "m"), RuleFault.RULE_SELECTS_NOTHING).help())
        .isEqualTo("did you mean Label?");
  }

  @ParameterizedTest
  @CsvSource({
    "1 && 2, write and",
    "1 == 2, a single =",
    "(//@Power)[1] lt 5, in place of eq lt gt"
  })
  void theOperatorsOfOtherLanguagesGetTheirFix(String assertion, String help) {
    assertThat(check(rule("Defs", assertion, "m")))
        .singleElement()
        .satisfies(fault -> assertThat(fault.help()).contains(help));
  }
}
