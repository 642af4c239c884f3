package dev.defsmith.core.explain;

import static dev.defsmith.core.history.Story.add;
import static dev.defsmith.core.history.Story.bow;
import static dev.defsmith.core.history.Story.on;
import static dev.defsmith.core.history.Story.patcher;
import static dev.defsmith.core.history.Story.replace;
import static dev.defsmith.core.mod.TestMod.mod;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.defsmith.core.history.Field;
import dev.defsmith.core.history.Parts;
import dev.defsmith.core.history.Story;
import dev.defsmith.core.history.Write;
import dev.defsmith.core.mod.TestMod;
import dev.defsmith.core.patch.DefName;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class ExplainerTest {
  private static final String FAMILY =
      """
      <Defs>
        <ItemDef Name="Base" Abstract="True">
          <Price>10</Price>
          <Aspects><li Class="Unique"><Power>1</Power><Range>2</Range></li><li Key="k">old</li></Aspects>
        </ItemDef>
        <ItemDef Id="Bow" ParentName="Base">
          <Aspects><li Class="Core.Unique"><Power>5</Power></li><li Key="k" Remove="True"/></Aspects>
        </ItemDef>
      </Defs>""";

  private static Explainer explainer(Story story) {
    return new Explainer(story.history(), story.inheritance(), null, story.context());
  }

  private static Explanation explain(Story story, String id) {
    Explainer explainer = explainer(story);
    return explainer.explain(Iterables.getOnlyElement(explainer.find(id)));
  }

  /** Each value as "path: value mod:line", then what it replaced. A parent's has a ^. */
  private static List<String> values(Explanation explanation) {
    List<String> lines = new ArrayList<>();
    for (Explanation.Value value : explanation.values()) {
      Explanation.Written written = (Explanation.Written) value;
      lines.add(
          Stream.concat(Stream.of(written.source()), written.earlier().stream())
              .map(
                  write ->
                      (write.kind() == Write.Kind.REMOVE ? "removed" : write.value())
                          + (explanation.parentOf(write).isPresent() ? " ^" : " ")
                          + (write.mod() + ":" + write.origin().line()))
              .collect(Collectors.joining(" < ", value.path() + ": ", "")));
    }
    return lines;
  }

  @Test
  void eachValueNamesItsWriterTheParentOrPatchThatBroughtItAndWhatItReplaced() {
    Story story =
        Story.of(
            mod("Core").defs(FAMILY),
            patcher("A", replace("/Price", "<Price>20</Price>"), add("", "<Weight>3</Weight>")),
            patcher("B", on("/Price", "Math", "<multiply>2</multiply>")));

    Explanation bow = explain(story, "Bow");

    assertThat(values(bow))
        .containsExactly(
            "Price: 40 ^B:2 < 20 ^A:2 < 10 ^Core:3",
            "Aspects/li[1]/@Class: Core.Unique Core:7 < Unique ^Core:4",
            "Aspects/li[1]/Power: 5 Core:7 < 1 ^Core:4",
            "Aspects/li[1]/Range: 2 ^Core:4",
            "Aspects/li: removed Core:7 < old ^Core:4",
            "Weight: 3 ^A:3");
    Write price = ((Explanation.Written) bow.values().get(0)).source();
    assertThat(price.kind()).isEqualTo(Write.Kind.CALCULATE);
    assertThat(price.operationClass()).isEqualTo("PatchOperationMath");
  }

  @Test
  void aValueThatAPatchRemovedIsListedWithWhatItWas() {
    Story story = Story.of(bow("<Price>1</Price>"), patcher("A", on("/Price", "Remove", "")));

    assertThat(values(explain(story, "Core.Bow"))).containsExactly("Price: removed A:2 < 1 Core:2");
  }

  @Test
  void aRemovedElementIsRecognisableByItsXml() {
    Story story =
        Story.of(bow("<L><li><A>1</A></li></L>"), patcher("A", on("/L/li", "Remove", "")));

    assertThat(explain(story, "Core.Bow").values())
        .filteredOn(value -> value.path().equals("L/li"))
        .extracting(value -> ((Explanation.Written) value).earlier().get(0).summary())
        .containsExactly("<li><A>1</A></li>");
  }

  @Test
  void aDefThatReplacesAnotherShowsThatOnesValuesAsEarlier() {
    Story story =
        Story.of(
            bow("<Price>1</Price>"),
            mod("A").defs("<ItemDef Id='Core.Bow'><Price>2</Price></ItemDef>"));

    Explanation bow = explain(story, "Core.Bow");

    assertThat(bow.predecessors()).extracting(Element::mod).containsExactly("Core");
    assertThat(values(bow)).containsExactly("Price: 2 A:1 < 1 Core:2");
  }

  @Test
  void aDefThatAPatchAddsNamesThatPatch() {
    String added =
        "<Operation Class='PatchOperationAdd'><xpath>Defs</xpath><value><ItemDef Id='New'><X>1</X></ItemDef></value></Operation>";

    Explanation def = explain(Story.of(patcher("A", added)), "A.New");

    assertThat(((Explanation.Written) def.values().get(0)).source().operationClass())
        .isEqualTo("PatchOperationAdd");
  }

  @Test
  void aParentCanBeAskedForByNameAndListsItsChildren() {
    assertThat(explain(Story.of(mod("Core").defs(FAMILY)), "Base").referrers())
        .extracting(child -> DefName.of(child.def()) + " " + child.path())
        .containsExactly("Core.Bow @ParentName");
  }

  @Test
  void aMissingDefIsTracedToItsRemovalOrToASlip() {
    Explainer removed = explainer(Story.of(bow(""), patcher("A", on("", "Remove", ""))));

    assertThat(removed.find("Core.Bow")).isEmpty();
    assertThat(removed.helpForMissing("Core.Bow")).isEqualTo("A removed it at A/Patch0.xml:2:1");
    assertThat(explainer(Story.of(bow(""))).helpForMissing("Core.Bwo"))
        .isEqualTo("did you mean Core.Bow?");
  }

  @Test
  void withoutClassesAnyTextOrTagThatEqualsTheNameRefersToIt() {
    String defs =
        """
        <Defs>
          <ThingDef><defName>Steel</defName></ThingDef>
          <ThingDef><defName>Wall</defName><costList><Steel>5</Steel></costList><a><li>x</li><li>Steel</li></a></ThingDef>
        </Defs>""";

    assertThat(explain(Story.of(Dialect.RIMWORLD, mod("A").defs(defs)), "Steel").referrers())
        .extracting(Explanation.Referrer::path)
        .containsExactly("costList/Steel", "a/li[2]");
  }

  @Provide
  Arbitrary<List<String>> operations() {
    List<String> operations = new ArrayList<>();
    for (String path : List.of("", "/Price", "/Aspects", "/Aspects/li[1]", "/Aspects/li[last()]")) {
      operations.add(on(path, "Remove", ""));
      operations.add(on(path, "AttributeSet", "<attribute>Unit</attribute><value>#</value>"));
      for (String value :
          List.of(
              "<Price>#</Price>",
              "<li>#</li>",
              "<li Class='Unique'><Power>#</Power></li>",
              "<li Key='k'>#</li>",
              "#")) {
        for (String kind : List.of("Add", "Replace", "Insert", "AddOrReplace")) {
          if (!path.isEmpty() || kind.startsWith("Add")) {
            operations.add(on(path, kind, "<value>" + value + "</value>"));
          }
        }
      }
    }
    operations.remove(0);
    return Arbitraries.of(operations)
        .flatMap(
            text ->
                Arbitraries.of(
                    text,
                    text.replace("ItemDef[1]", "ItemDef[2]"),
                    text.replace("ItemDef[1]", "ItemDef")))
        .list()
        .ofMaxSize(8);
  }

  /** Mod Mn writes the value vn, so a value shows who wrote it. */
  @Property(tries = 300, seed = "7")
  void afterAnyEditsEachValueIsCreditedToTheModThatWroteIt(
      @ForAll("operations") List<String> operations) {
    List<TestMod> mods = Lists.newArrayList(mod("Core").defs(FAMILY));
    for (String operation : operations) {
      mods.add(patcher("M" + mods.size(), operation.replace("#", "v" + mods.size())));
    }
    for (Dialect dialect : Dialect.values()) {
      Story story = Story.of(dialect, mods.toArray(TestMod[]::new));
      story.inheritance().defs().forEach(def -> checkCredit(story.history().fields(def)));
    }
  }

  private static void checkCredit(Field field) {
    String value = Parts.value(field.node());
    if (!field.isRemoved() && value.matches("v\\d|old|\\d+")) {
      assertThat(field.source().value()).endsWith(value);
      boolean isPatched = value.startsWith("v");
      assertThat(field.source().mod()).isEqualTo(isPatched ? value.replace('v', 'M') : "Core");
      assertThat(field.source().operation() != null).isEqualTo(isPatched);
    }
    field.parts().forEach(ExplainerTest::checkCredit);
  }
}
