package dev.defsmith.core.diff;

import static dev.defsmith.core.history.Story.add;
import static dev.defsmith.core.history.Story.bow;
import static dev.defsmith.core.history.Story.on;
import static dev.defsmith.core.history.Story.patcher;
import static dev.defsmith.core.mod.TestMod.mod;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.history.Story;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiffTest {
  private static Diff diff(Story before, Story after) {
    return Diff.between(snapshot(before), snapshot(after));
  }

  private static Snapshot snapshot(Story story) {
    return new Snapshot(
        story.context().mods(),
        story.context().vocabulary(),
        story.inheritance().defs(),
        story.patching().results(),
        List.of());
  }

  private static List<String> fields(String before, String after) {
    return diff(Story.of(bow(before)), Story.of(bow(after))).defs().stream()
        .flatMap(def -> def.fields().stream())
        .map(
            field -> field.kind() + " " + field.path() + " " + field.before() + "|" + field.after())
        .toList();
  }

  @Test
  void layoutAndTheOrderOfFieldsAreNoDifference() {
    assertThat(fields("<A x='1' y='2'/><B>2</B>", "<!-- c -->\n<B> 2 </B>\n<A y='2' x='1'/>"))
        .isEmpty();
  }

  @Test
  void eachChangedAddedOrRemovedFieldHasItsPath() {
    assertThat(fields("<A x='1'/><B>2</B><C>3</C>", "<A x='5'/><B>2</B><D><E>4</E></D>"))
        .containsExactly("CHANGED A/@x 1|5", "ADDED D |<D><E>4</E></D>", "REMOVED C 3|");
  }

  @Test
  void anInsertedItemDoesNotMakeTheOthersDiffer() {
    assertThat(
            fields(
                "<L><li><Stat>a</Stat><N>1</N></li><li><Stat>b</Stat><N>2</N></li></L>",
                "<L><li>new</li><li><Stat>a</Stat><N>1</N></li><li><Stat>b</Stat><N>3</N></li></L>"))
        .containsExactly("ADDED L/li[1] |new", "CHANGED L/li[3]/N 2|3");
  }

  @Test
  void theOrderOfItemsCounts() {
    assertThat(fields("<L><li>a</li><li>b</li></L>", "<L><li>b</li><li>a</li></L>"))
        .containsExactly("REORDERED L |");
  }

  @Test
  void aChangeInAParentShowsInTheChildrenThatInheritIt() {
    String defs =
        """
        <Defs>
          <ItemDef Name="Base" Abstract="True"><Price>1</Price></ItemDef>
          <ItemDef Id="Heir" ParentName="Base"/>
          <ItemDef Id="Own" ParentName="Base"><Price>9</Price></ItemDef>
          <ItemDef Id="Old"/>
        </Defs>""";
    Diff diff =
        diff(
            Story.of(mod("A").defs(defs)),
            Story.of(mod("A").defs(defs.replace(">1<", ">2<").replace("Old", "New")), mod("B")));

    assertThat(diff.defs())
        .extracting(def -> def.kind() + " " + def.def().id())
        .containsExactly("CHANGED A.Heir", "ADDED A.New", "REMOVED A.Old");
    assertThat(diff.defs().get(0).fields().get(0).origin().line()).isEqualTo(2);
    assertThat(diff.mods()).containsExactly(new Diff.ModChange(Diff.Kind.ADDED, "B", "", ""));
  }

  @Test
  void onlyPatchesWhoseOutcomeChangesAreListedWhereverTheyMoved() {
    String stale = on("/Silver", "Remove", "");
    String neverWorked = on("/Never", "Remove", "");
    String optional = on("/Gold", "Remove", "<success>Always</success>");
    Diff diff =
        diff(
            Story.of(bow("<Silver/><Gold/>"), patcher("A", stale, neverWorked, optional)),
            Story.of(bow("<Price/>"), patcher("A", add("", "<X/>"), neverWorked, optional, stale)));

    assertThat(diff.operations())
        .extracting(
            change ->
                change.after().origin().line()
                    + " "
                    + change.before().outcome()
                    + " "
                    + change.after().outcome())
        .containsExactly("4 OK SKIPPED", "5 OK FAILED");
  }
}
