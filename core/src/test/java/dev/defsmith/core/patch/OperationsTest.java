package dev.defsmith.core.patch;

import static dev.defsmith.core.mod.TestMod.mod;
import static dev.defsmith.core.patch.Ops.as;
import static dev.defsmith.core.patch.Ops.op;
import static dev.defsmith.core.patch.Ops.patch;
import static dev.defsmith.core.patch.Ops.sequence;
import static dev.defsmith.core.patch.Ops.value;
import static dev.defsmith.core.xml.Dialect.DEFSMITH;
import static dev.defsmith.core.xml.Dialect.RIMWORLD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.mod.TestMod;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.ResolvedDef;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OperationsTest {
  private static XmlLoad load(Dialect dialect, String body, String... operations) {
    return XmlLoad.of(
        dialect,
        mod("A").defs("<Defs><D Id='X'>" + body + "</D></Defs>").patches(patch(operations)));
  }

  private static String body(XmlLoad load) {
    return load.body(load.defs().get(0).id());
  }

  /** The last column is RimWorld's result where it differs. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <l><li>1</li></l> | Add             | l        | <value><li>2</li><li>3</li></value>                       | <l><li>1</li><li>2</li><li>3</li></l> |
          <l><li>1</li></l> | Add             | l        | <order>Prepend</order><value><li>2</li><li>3</li></value> | <l><li>2</li><li>3</li><li>1</li></l> |
          <l><li>1</li></l> | Add             | .        | <value><l><li>2</li></l></value>                          | <l><li>1</li><li>2</li></l>           | <l><li>1</li></l><l><li>2</li></l>
          <v>1</v>          | Add             | .        | <value><v>2</v></value>                                   | <v>2</v>                              | <v>1</v><v>2</v>
          <v>1</v>          | Add             | .        | <value><v MayRequire='Gone'>2</v></value>                 | <v>1</v>                              |
          <v/>              | Insert          | v        | <value><a/><b/></value>                                   | <a/><b/><v/>                          | <b/><a/><v/>
          <v/>              | Insert          | v        | <order>Append</order><value><a/><b/></value>              | <v/><a/><b/>                          | <v/><b/><a/>
          <v>a</v>          | Insert          | v/text() | <order>Append</order><value>b</value>                     | <v>ab</v>                             |
          <v/><w/><v/>      | Replace         | v        | <value><a/><b/></value>                                   | <a/><b/><w/><a/><b/>                  |
          <v k='1'>a</v>    | Replace         | v/text() | <value>b</value>                                          | <v k='1'>b</v>                        |
          <v><v/></v><w/>   | Remove          | /v       | ``                                                        | <w/>                                  |
          <v k='1'>a</v>    | SetName         | v        | <name>w</name>                                            | <w k='1'>a</w>                        | <w>a</w>
          <v k='1'/><v/>    | AttributeAdd    | v        | <attribute>k</attribute><value>2</value>                  | <v k='1'/><v k='2'/>                  |
          <v k='1'/><v/>    | AttributeSet    | v        | <attribute>k</attribute><value>2</value>                  | <v k='2'/><v k='2'/>                  |
          <v k='1'/><v/>    | AttributeRemove | v        | <attribute>k</attribute>                                  | <v/><v/>                              |
          <v/>              | AddModExtension | .        | <value><li>1</li></value>                                 | <v/><ExtendedData><li>1</li></ExtendedData> | <v/><modExtensions><li>1</li></modExtensions>
          <v/>              | Test            | v        | ``                                                        | <v/>                                  |
          <v/>              | Test            | none     | <success>Invert</success>                                 | <v/>                                  |
          <v/>              | Conditional     | v        | <match Class='PatchOperationRemove'><xpath>//v</xpath></match>   | ``                             |
          <v/>              | Conditional     | none     | <nomatch Class='PatchOperationRemove'><xpath>//v</xpath></nomatch> | ``                           |
          """)
  void eachOperationEditsItsMatches(
      String before, String kind, String path, String fields, String after, String inRimWorld) {
    for (Dialect dialect : Dialect.values()) {
      XmlLoad load = load(dialect, before, op(kind, "Defs/D/" + path, fields));

      assertThat(body(load))
          .isEqualTo(dialect == RIMWORLD && inRimWorld != null ? inRimWorld : after);
      assertThat(load.diagnostics()).noneMatch(found -> found.isError());
    }
  }

  @Test
  void aFailedSequenceLeavesNoPartialEditExceptInRimWorld() {
    String failing =
        sequence(
            op("Add", "Defs/D", value("<a/>")),
            op("Add", "Defs", value("<D Id='Y'/>")),
            op("Remove", "Defs/D/none", ""));

    assertThat(load(DEFSMITH, "", failing).defs()).hasSize(1);
    assertThat(body(load(DEFSMITH, "", failing))).isEmpty();
    assertThat(body(load(RIMWORLD, "", failing))).isEqualTo("<a/>");
  }

  @Test
  void mayRequireOnAnOperationCountsExceptInRimWorldWhichWarns() {
    String remove = op("Remove", "Defs/D/v", "").replace("'>", "' MayRequire='Absent.Mod'>");

    assertThat(load(DEFSMITH, "<v/>", remove).clean().outcomes()).containsExactly("skipped");
    XmlLoad game = load(RIMWORLD, "<v/>", remove);
    assertThat(body(game)).isEmpty();
    assertThat(game.only("ignored-may-require").origin().line()).isEqualTo(2);
  }

  @Test
  void rimWorldWarnsOfAReversedInsert() {
    assertThat(
            load(RIMWORLD, "<v/>", op("Insert", "Defs/D/v", value("<a/><b/>")))
                .only("reversed-insert")
                .message())
        .contains("2 nodes");
  }

  @Test
  void aBareTextAfterOrWarnsThatItIsAlwaysTrue() {
    XmlLoad load = load(RIMWORLD, "<v>c</v>", op("Remove", "Defs/D/v[.='a' or 'b']", ""));

    assertThat(body(load)).isEmpty();
    assertThat(load.only("always-true").help()).contains("x=\"b\"");
  }

  @Test
  void twoModsThatEachAddAnAbsentListShareOne() {
    XmlLoad load =
        XmlLoad.of(
            mod("Base").defs("<D Id='X'/>"),
            mod("A").patches(patch(op("Add", "Defs/D", value("<comps><li>a</li></comps>")))),
            mod("B").patches(patch(op("Add", "Defs/D", value("<comps><li>b</li></comps>")))));

    assertThat(load.clean().body("Base.X")).isEqualTo("<comps><li>a</li><li>b</li></comps>");
  }

  @Test
  void addOrReplaceTwiceGivesOneOfEach() {
    String tail = op("AddOrReplace", "Defs/D", value("<Tail><Length>2</Length></Tail>"));
    String tag = op("AddOrReplace", "Defs/D/Tags", value("<li>b</li>"));

    XmlLoad load =
        load(DEFSMITH, "<Tail><Old/></Tail><Tags><li>a</li></Tags>", tail, tail, tag, tag);

    assertThat(body(load.clean()))
        .isEqualTo("<Tail><Length>2</Length></Tail><Tags><li>a</li><li>b</li></Tags>");
  }

  @Test
  void twoRaisesOfTenPercentBothCount() {
    String raise = op("Math", "Defs/D/v | Defs/D/v/@k", "<multiply>1.1</multiply>");

    XmlLoad load =
        load(
            DEFSMITH,
            "<v k='100'>0.5</v><w>7</w>",
            raise,
            raise,
            op("Math", "Defs/D/w", "<add>5</add><multiply>2</multiply><max>20</max>"));

    assertThat(body(load.clean())).isEqualTo("<v k='121'>0.605</v><w>20</w>");
  }

  @Test
  void aReferenceIsMatchedByTheDefThatItMeans() {
    XmlLoad load =
        XmlLoad.of(
            mod("Core").builtIn().defs("<Tag Id='Hot'/>"),
            mod("A").defs("<D Id='X'><li>Hot</li><li>Core.Hot</li><li>Cold</li><Hot>1</Hot></D>"),
            mod("B")
                .defs("<Defs><Tag Id='Hot'/><D Id='Y'><li>Hot</li></D></Defs>")
                .patches(
                    patch(
                        op("Remove", "Defs/D/*[refers-to(., 'Core.Hot') and position() = 1]", ""),
                        op("Remove", "Defs/D/*[refers-to(., 'Core.Hot')]", ""))));

    assertThat(load.clean().body("A.X")).isEqualTo("<li>Cold</li>");
    assertThat(load.body("B.Y")).isEqualTo("<li>Hot</li>");
  }

  @Test
  void aDefThatAPatchAddsBelongsToThatModAndCanBePatched() {
    XmlLoad load =
        XmlLoad.of(
            mod("A")
                .patches(
                    patch(
                        op("Add", "Defs", value("<D Id='New'/>")),
                        op("Add", "Defs/D[@Id='A.New']", value("<v/>")))));

    assertThat(load.clean().defs()).extracting(ResolvedDef::id).containsExactly("A.New");
    assertThat(load.body("A.New")).isEqualTo("<v/>");
  }

  @Test
  void findModGoesByIdOrNameButInRimWorldOnlyByName() {
    TestMod renamed = mod("my.tools").name("New Name");
    String remove = as("match", op("Remove", "Defs/D/*[1]", ""));
    TestMod user =
        mod("A")
            .defs("<Defs><D Id='X'><a/><b/></D></Defs>")
            .patches(
                patch(
                    op("FindMod", "<mods><li>My.Tools</li></mods>" + remove),
                    op("FindMod", "<mods><li>New Name</li></mods>" + remove)));

    assertThat(XmlLoad.of(DEFSMITH, renamed, user).clean().outcomes()).containsExactly("ok", "ok");
    assertThat(XmlLoad.of(RIMWORLD, renamed, user).outcomes()).containsExactly("skipped", "ok");
  }

  @Test
  void aNearMissOfAModIdWarns() {
    XmlLoad load =
        XmlLoad.of(
            mod("my.tools"),
            mod("A").patches(patch(op("FindMod", "<mods><li>my.tols</li></mods>"))));

    assertThat(load.only("similar-mod-id").help()).isEqualTo("did you mean my.tools?");
  }

  @Test
  void theLastPartOfAModIdAloneWarns() {
    XmlLoad load =
        XmlLoad.of(
            mod("my.tools"), mod("A").patches(patch(op("FindMod", "<mods><li>Tools</li></mods>"))));

    assertThat(load.only("similar-mod-id").help()).isEqualTo("did you mean my.tools?");
  }

  @Test
  void anOptionalPatchThatMissesIsSkippedWithTheReason() {
    XmlLoad load =
        load(DEFSMITH, "", op("Remove", "Defs/D/Tail", "<success>Always</success>")).clean();

    assertThat(load.outcomes()).containsExactly("skipped");
    assertThat(load.results().get(0).reason()).isEqualTo("nothing matches Tail");
  }

  @Test
  void changingTheParentByPatchInheritsTheWholeNewChain() {
    XmlLoad load =
        XmlLoad.of(
            mod("A")
                .defs(
                    """
                    <Defs>
                      <D Name="Grand" Abstract="True"><g/></D>
                      <D Name="New" ParentName="Grand" Abstract="True"><n/></D>
                      <D Name="Old" Abstract="True"><o/></D>
                      <D Id="X" ParentName="Old"/>
                    </Defs>
                    """)
                .patches(
                    patch(
                        op(
                            "AttributeSet",
                            "Defs/D[@Id='A.X']",
                            "<attribute>ParentName</attribute>" + value("New")))));

    assertThat(load.clean().body("A.X")).isEqualTo("<g/><n/>");
  }

  @Test
  void runawayGrowthIsRefused() {
    String grow = op("Insert", "Defs/D/li", value("<li/>".repeat(5000)));

    XmlLoad load = load(DEFSMITH, "<li/>", grow, grow);

    assertThat(load.outcomes()).containsExactly("ok", "failed");
    assertThat(load.only("patch-too-large").origin().line()).isEqualTo(3);
  }
}
