package dev.defsmith.core.conflict;

import static dev.defsmith.core.history.Story.add;
import static dev.defsmith.core.history.Story.bow;
import static dev.defsmith.core.history.Story.on;
import static dev.defsmith.core.history.Story.patcher;
import static dev.defsmith.core.history.Story.replace;
import static dev.defsmith.core.mod.TestMod.mod;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.defsmith.core.code.PatchedMethod;
import dev.defsmith.core.diagnostic.Source;
import dev.defsmith.core.history.Story;
import dev.defsmith.core.mod.TestMod;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConflictsTest {
  private static final String FIELDS = "<Price>10</Price><Tags><li>old</li></Tags>";
  private static final String DOUBLE = on("/Price", "Math", "<multiply>2</multiply>");

  private static String price(Object value) {
    return replace("/Price", "<Price>" + value + "</Price>");
  }

  /** The conflicts when mods A, B and so on each run one operation on the bow. */
  private static List<String> between(String... operations) {
    return between(Dialect.DEFSMITH, operations);
  }

  private static List<String> between(Dialect dialect, String... operations) {
    List<TestMod> mods = Lists.newArrayList(bow(FIELDS));
    for (String operation : operations) {
      mods.add(patcher(Character.toString('A' + mods.size() - 1), operation));
    }
    Story story = Story.of(dialect, mods.toArray(TestMod[]::new));
    assertThat(story.context().diagnostics().list()).isEmpty();
    return words(story);
  }

  @Test
  void editsInALongListAreTracedLikeAnyOthers() {
    String items = "<li>plain</li>".repeat(400);

    assertThat(
            between(
                add("", "<Long>" + items + "</Long>"),
                replace("/Long/li[200]/text()", "first"),
                on("/Long/li[7]", "Insert", "<value><li>new</li></value>"),
                replace("/Long/li[201]/text()", "second")))
        .singleElement()
        .asString()
        .startsWith("Long/li[201]: D")
        .contains("second", "> B", "first")
        .doesNotContain("> C");
  }

  private static List<Conflict> find(Story story, PatchedMethod... methods) {
    return Conflicts.find(story.history(), List.of(methods), null, story.context());
  }

  private static List<String> words(Story story) {
    return find(story).stream().map(ConflictsTest::words).toList();
  }

  private static String words(Conflict conflict) {
    StringBuilder text =
        new StringBuilder(conflict.path().isEmpty() ? conflict.subject() : conflict.path());
    text.append(": " + conflict.winner().mod() + " " + conflict.winner());
    conflict
        .losers()
        .forEach(loser -> text.append(" > " + loser.claim().mod() + " " + loser.claim()));
    return text.toString();
  }

  @Test
  void twoModsThatSetOneScalarLeaveOneValueAndAConflictNamingBothAndTheWinner() {
    Story story =
        Story.of(
            bow(FIELDS),
            patcher("A", add("", "<Weight>1</Weight>")),
            patcher("B", add("", "<Weight>2</Weight>")));

    assertThat(story.def("Core.Bow").element().elements())
        .filteredOn(field -> field.name().equals("Weight"))
        .extracting(Element::text)
        .containsExactly("2");
    assertThat(words(story)).containsExactly("Weight: B sets 2 > A sets 1");
    Conflict conflict = find(story).get(0);
    assertThat(conflict.subject()).isEqualTo("ItemDef Core.Bow");
    assertThat(conflict.winner().origin().toString()).startsWith("B/Patch0.xml:2:");
    assertThat(conflict.losers().get(0).claim().origin().toString()).startsWith("A/Patch0.xml:2:");
    assertThat(conflict.losers().get(0).decidedBy()).isEqualTo(Conflict.Decider.MOD_ID);
  }

  @Test
  void editsThatAllTakeEffectAreNoConflict() {
    assertThat(between(price(20))).isEmpty();
    assertThat(between(add("/Tags", "<li>a</li>"), add("", "<Tags><li>b</li></Tags>"))).isEmpty();
    assertThat(between(add("", "<New><li>a</li></New>"), add("", "<New><li>b</li></New>")))
        .isEmpty();
    assertThat(between(DOUBLE, on("/Price", "Math", "<add>1</add>"))).isEmpty();
    assertThat(between(price(20), DOUBLE)).isEmpty();
    assertThat(between(price(20), price("20.0"))).isEmpty();
    assertThat(between(price(20), add("/Tags", "<li>b</li>"))).isEmpty();
    assertThat(between(on("/Tags/li", "Remove", ""), add("/Tags", "<li>b</li>"))).isEmpty();
    assertThat(between(on("/Tags/li", "Remove", ""), on("/Tags", "Remove", ""))).isEmpty();
  }

  @Test
  void aLaterSetDiscardsEarlierArithmetic() {
    assertThat(between(DOUBLE, price(7))).containsExactly("Price: B sets 7 > A calculates 20");
    assertThat(between(price(3), DOUBLE, price(7), DOUBLE))
        .containsExactly("Price: C sets 7 > B calculates 6 > A sets 3");
  }

  @Test
  void aValueIsFollowedThroughEveryWayOfSettingIt() {
    assertThat(
            between(
                replace("/Price/text()", "1"),
                on("", "AddOrReplace", "<value><Price>2</Price></value>"),
                on("/Price", "Remove", ""),
                add("", "<Price>4</Price>")))
        .containsExactly("Price: D sets 4 > C removes it > B sets 2 > A sets 1");
    String set = on("/Price", "AttributeSet", "<attribute>Unit</attribute><value>@</value>");
    assertThat(between(set.replace("@", "g"), set.replace("@", "s")))
        .containsExactly("Price/@Unit: B sets s > A sets g");
  }

  @Test
  void replacingOrRemovingAListDiscardsWhatOthersAddedToIt() {
    String added = add("/Tags", "<li>a</li>");
    assertThat(between(added, replace("/Tags", "<Tags><li>old</li></Tags>")))
        .containsExactly("Tags/li[2]: B removes it > A sets a");
    assertThat(between(added, replace("/Tags", "<Tags><li>a</li></Tags>"))).isEmpty();
    assertThat(between(added, on("/Tags", "Remove", "")))
        .containsExactly("Tags: B removes it > A edits it");
    assertThat(between(added, on("", "Remove", "")))
        .containsExactly("ItemDef Core.Bow: B removes it > A edits it");
  }

  @Test
  void anItemIsFollowedWhenOthersShiftIt() {
    assertThat(
            between(
                replace("/Tags/li", "<li>a</li>"),
                on("/Tags/li", "Insert", "<value><li>first</li></value>"),
                replace("/Tags/li[2]/text()", "c")))
        .containsExactly("Tags/li[2]: C sets c > A sets a");
  }

  @Test
  void itemsThatMergeByKeyOrUniqueClassConflictFieldByField() {
    assertThat(
            between(
                add("/Tags", "<li Class='Unique'><Power>1</Power><Range>1</Range></li>"),
                add("/Tags", "<li Class='Core.Unique'><Power>2</Power></li>")))
        .containsExactly("Tags/li[2]/Power: B sets 2 > A sets 1");
    assertThat(
            between(
                add("/Tags", "<li Key='k'>a</li>"), add("/Tags", "<li Key='k' Remove='True'/>")))
        .containsExactly("Tags/li[2]: B removes it > A sets a");
  }

  @Test
  void inRimWorldAListThatIsAddedTwiceHidesTheFirst() {
    assertThat(
            between(
                Dialect.RIMWORLD,
                add("", "<comps><li>a</li></comps>"),
                add("", "<comps><li>b</li></comps>")))
        .containsExactly("comps: B sets it > A sets it");
  }

  @Test
  void aConflictInAParentIsReportedOnceAndOverridingItInAChildIsNone() {
    Story story =
        Story.of(
            mod("Core")
                .builtIn()
                .defs(
                    """
                    <Defs>
                      <ItemDef Name="Base" Abstract="True"><Price>1</Price></ItemDef>
                      <ItemDef Id="One" ParentName="Base"/>
                      <ItemDef Id="Two" ParentName="Base"><Price>9</Price></ItemDef>
                    </Defs>"""),
            patcher("A", price(2)),
            patcher("B", price(3)));

    assertThat(find(story)).extracting(Conflict::subject).containsExactly("ItemDef Base");
  }

  @Test
  void aDefThatIsReplacedWholeNamesEachEarlierVersion() {
    Story story =
        Story.of(
            bow(FIELDS),
            mod("A").defs("<ItemDef Id='Core.Bow'/>"),
            patcher("B", replace("", "<ItemDef Id='Core.Bow'/>")));

    assertThat(words(story))
        .containsExactly("ItemDef Core.Bow: B defines it > A defines it > Core defines it");
    assertThat(find(story).get(0).losers())
        .extracting(Conflict.Loser::decidedBy)
        .containsExactly(Conflict.Decider.MOD_ID, Conflict.Decider.DECLARED_ORDER);
  }

  @Test
  void aMethodThatSeveralModsPatchSaysWhetherPriorityDecided() {
    Story story = Story.of(mod("A"), mod("B"), mod("C"));
    PatchedMethod shared =
        new PatchedMethod("Shop.price()", List.of(link("C", 5), link("B", 5), link("A", 0)));
    PatchedMethod own = new PatchedMethod("Shop.open()", List.of(link("A", 1), link("A", 0)));

    List<Conflict> conflicts = find(story, shared, own);

    assertThat(conflicts).extracting(Conflict::subject).containsExactly("Shop.price()");
    assertThat(conflicts.get(0).losers())
        .extracting(Conflict.Loser::decidedBy)
        .containsExactly(Conflict.Decider.MOD_ID, Conflict.Decider.PRIORITY);
  }

  private static PatchedMethod.Link link(String mod, int priority) {
    return new PatchedMethod.Link(mod, "@Wrap", "P.p", priority, new Source(mod, mod).origin());
  }
}
