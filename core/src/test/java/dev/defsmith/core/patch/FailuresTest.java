package dev.defsmith.core.patch;

import static dev.defsmith.core.mod.TestMod.mod;
import static dev.defsmith.core.patch.Ops.as;
import static dev.defsmith.core.patch.Ops.op;
import static dev.defsmith.core.patch.Ops.patch;
import static dev.defsmith.core.patch.Ops.sequence;
import static dev.defsmith.core.patch.Ops.value;
import static dev.defsmith.core.xml.Dialect.RIMWORLD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.mod.TestMod;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailuresTest {
  private static TestMod base() {
    return mod("Base")
        .defs(
            """
            <Defs>
              <D Name="Weapon" Abstract="True"><Mass>2</Mass></D>
              <D Id="Bow" ParentName="Weapon"><Cost><Wood>3</Wood><Steel>1</Steel></Cost><Tags><li>Ranged</li></Tags></D>
            </Defs>
            """);
  }

  private static XmlLoad load(String... operations) {
    return XmlLoad.of(base(), mod("B").patches(patch(operations)));
  }

  @Test
  void theInnermostOperationAndItsFirstEmptyStepAreBlamed() {
    String fine = op("Test", "Defs/D", "");
    String steps =
        sequence(fine, fine, op("Remove", "Defs/D[@Id='Base.Bow']/Cost/Silver/text()", ""));

    Diagnostic error =
        load(op("FindMod", "<mods><li>Base</li></mods>" + as("match", steps))).only("no-match");

    assertThat(error.origin()).hasToString("B/Patch0.xml:5:1");
    assertThat(error.message()).endsWith("Silver matches nothing in Base.Bow");
    assertThat(error.notes()).containsExactly("what is there: Wood, Steel");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Remove       | Defs/D[@Id='Base.Bow']      | ``
          Remove       | Defs/D/Cost                 | ``
          SetName      | Defs/D/Cost                 | <name>Price</name>
          AttributeSet | Defs/D[@Id='Base.Bow']      | <attribute>Id</attribute><value>Base.Longbow</value>
          """)
  void theModThatRemovedOrRenamedTheTargetIsNamed(String kind, String path, String fields) {
    TestMod remover =
        mod("A").patches(patch(op("Add", "Defs/D", value("<Note/>")), op(kind, path, fields)));
    TestMod late = mod("B").patches(patch(op("Remove", "Defs/D[@Id='Base.Bow']/Cost/Wood", "")));

    Diagnostic error = XmlLoad.of(base(), remover, late).only("no-match");

    assertThat(error.origin().mod()).isEqualTo("B");
    assertThat(error.related())
        .singleElement()
        .satisfies(cause -> assertThat(cause.origin()).hasToString("A/Patch0.xml:3:1"));
  }

  @Test
  void aTargetThatALaterModAddsAsksForALoadOrder() {
    TestMod early = mod("B").patches(patch(op("Remove", "Defs/D/Cost/Gold", "")));
    TestMod adder = mod("C").patches(patch(op("Add", "Defs/D/Cost", value("<Gold>1</Gold>"))));

    assertThat(XmlLoad.of(base(), early, adder).only("no-match").help())
        .startsWith("add C to <loadAfter>");
  }

  @Test
  void aTargetThatIsOnlyInheritedNamesTheParent() {
    Diagnostic error =
        load(op("Replace", "Defs/D[@Id='Base.Bow']/Mass", value("<Mass>3</Mass>")))
            .only("no-match");

    assertThat(error.related().get(0).message()).isEqualTo("it comes from the parent Weapon");
    assertThat(error.related().get(0).origin().line()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Remove | Defs/D[@Id='Bow']               | ``                       | no-match          | write @Id="Base.Bow"
          Remove | Defs/D[@Id='Base.Bwo']          | ``                       | no-match          | did you mean Base.Bow?
          Remove | Defs/D/Cost/wood                | ``                       | no-match          | did you mean Wood?
          Remove | Defs/D/Tags/li[.='Base.Ranged'] | ``                       | no-match          | refers-to(., "Base.Ranged")
          Remove | D/Cost                          | ``                       | no-match          | write Defs/D
          Remove | Defs/D/                         | <success>Always</success> | bad-xpath        | remove the last /
          Remove | Defs/D[@Id=“Base.Bow”]          | ``                       | bad-xpath         | straight quotes
          Remove | Defs/D/@Id                      | ``                       | wrong-target      | PatchOperationAttributeRemove
          Remove | Defs                            | ``                       | wrong-target      | select a def
          Remove | Defs/D/Cost                     | <sucess>Always</sucess>  | bad-operation     | did you mean <success>?
          Remove | Defs/D/Cost                     | <success>Yes</success>   | bad-operation     | Normal, Invert, Always, Never
          Remove | Defs/D/Cost                     | <success>Never</success> | patch-failed      | remove <success>
          Add    | Defs/D                          | ``                       | bad-operation     | add <value>
          Math   | Defs/D/Cost/Wood                | <add>1,5</add>           | bad-operation     | with a point
          Math   | Defs/D/Cost                     | <add>1</add>             | wrong-target      | holds the number
          Remove | Defs/D[Id='Base.Bow']           | ``                       | no-match          | write D[@Id='Base.Bow']
          Remove | Defs/D[defName='Bow']           | ``                       | no-match          | write @Id="Base.Bow"
          Remove | Defs/D[@Id='Weapon']            | ``                       | no-match          | write D[@Name='Weapon']
          Remove | Defs/D[@Id=Base.Bow]            | ``                       | no-match          | write D[@Id="Base.Bow"]
          Remove | Defs/D/Tags/li[0]               | ``                       | no-match          | count from 1: write li[1]
          Remove | //D/ParentName                  | ``                       | no-match          | write @ParentName
          Remove | Defs/D/Cost/@Wood               | ``                       | no-match          | not an attribute: write Wood
          Remove | Defs/Base.D[@Id='Base.Bow']     | ``                       | no-match          | written <D>; *[@Id='Base.Bow']
          Remove | Defs/Base.D/Cost                | ``                       | no-match          | *[refers-to(., "Base.D")]
          Remove | Defs/D[@Id='Cook.Soup']         | ``                       | no-match          | MayRequire="Cook"
          Math   | Defs/D/@Stacks                  | <add>1</add>             | no-match          | PatchOperationAttributeAdd
          Replace | Defs/D/Cost/Wood               | <value>4</value>         | wrong-target      | /text(), or put <Wood>
          Set    | Defs/D                          | ``                       | unknown-operation | one of PatchOperationAdd,
          Remov  | Defs/D                          | ``                       | unknown-operation | did you mean PatchOperationRemove?
          """)
  void eachSlipNamesItsFix(String kind, String path, String fields, String code, String fix) {
    assertThat(load(op(kind, path, fields)).only(code).help()).contains(fix);
  }

  @Test
  void aClassInAnotherSpellingIsShownAPathThatFindsBoth() {
    TestMod items = mod("A").defs("<D Id='d'><li Class='Glow'/><li Class='Core.Glow'/></D>");
    TestMod half = mod("B").patches(patch(op("Test", "Defs/D/li[1][@Class='Core.Glow']", "")));
    TestMod both = mod("B").patches(patch(op("Remove", "//li[refers-to(@Class, 'Glow')]", "")));

    assertThat(XmlLoad.of(items, half).only("no-match").help())
        .contains("written Glow", "refers-to(@Class, \"Core.Glow\")");
    assertThat(XmlLoad.of(items, both).clean().body("A.d")).isEmpty();
  }

  @Test
  void anOperationInTheWrongTagIsShownTheRightOne() {
    String nested = op("Conditional", "Defs/D", "<match>" + op("Test", "Defs", "") + "</match>");

    assertThat(load(nested).only("bad-operation").help()).contains("on <match> itself");
    assertThat(load("<PatchOperationRemove/>").only("bad-operation").help())
        .contains("<Operation Class=\"PatchOperationRemove\">");
  }

  @Test
  void aMalformedFileIsOneErrorForAllThatNamesItsDefs() {
    XmlLoad load =
        XmlLoad.of(
            mod("A")
                .defs("<Defs><D Name='Base' Abstract='True'/><D Id='X'><v>R&D</v></D></Defs>")
                .defs("<D Id='Child' ParentName='Base'/>")
                .patches(patch(op("Remove", "Defs/D[@Id='A.X']/v", ""))));

    assertThat(load.only("malformed-xml").origin().file()).isEqualTo("A/Defs0.xml");
    assertThat(load.defs()).hasSize(2).allMatch(def -> def.broken());
  }

  @Test
  void whatOnlyTheAbsentGameExplainsIsOneError() {
    TestMod mod =
        mod("A")
            .defs("<Defs><D ParentName='BaseGun'><defName>Mine</defName></D></Defs>")
            .patches(
                patch(
                    op("Remove", "Defs/D[defName='Wall']", ""),
                    op("Remove", "Defs/D[defName='Door']", ""),
                    op("Remove", "Defs/D[defName='Mine']/none", "")));
    TestMod game =
        mod("Ludeon.RimWorld").defs("<Defs><D Name='BaseGun'><defName>Wall</defName></D></Defs>");

    assertThat(XmlLoad.of(RIMWORLD, mod).diagnostics())
        .extracting(found -> found.code().id())
        .containsExactly("game-defs-absent", "no-match");
    assertThat(XmlLoad.of(RIMWORLD, game, mod).diagnostics())
        .extracting(found -> found.code().id())
        .contains("no-match")
        .doesNotContain("game-defs-absent");
  }

  @Test
  void rimWorldNoticesAMalformedPathOnlyWhenItIsReached() {
    String unreached =
        op("FindMod", "<mods><li>Absent</li></mods>" + as("match", op("Remove", "Defs/D[", "")));

    assertThat(XmlLoad.of(RIMWORLD, mod("B").patches(patch(unreached))).clean().outcomes())
        .containsExactly("skipped");
    assertThat(load(unreached).only("bad-xpath").origin().line()).isEqualTo(2);
  }

  @Test
  void aFileInTheWrongFolderSaysWhereItBelongs() {
    assertThat(XmlLoad.of(mod("A").defs(patch())).only("wrong-root").help())
        .isEqualTo("move the file to Patches/");
    assertThat(XmlLoad.of(mod("A").patches("<Defs/>")).only("wrong-root").help())
        .isEqualTo("move the file to Defs/");
  }
}
