package dev.defsmith.core.bind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.bind.Game.StatDef;
import dev.defsmith.core.type.LeftOut;
import dev.defsmith.core.type.Place;
import dev.defsmith.core.type.SchemaExport;
import dev.defsmith.schemas.model.Property;
import java.io.StringReader;
import java.util.List;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.SAXParseException;

class ToolingTest {
  private final Load load =
      Load.of(
          """
          <StatDef Id="Luck"/>
          <ItemDef Id="Ring"><Stats><Luck>1</Luck></Stats>
            <Price>2 * Luck</Price>
            <Aspects><li Class="PotionAspect"><Params Power="1"/>
              <Effect Class="MagicEffect"><Id>A.Luck</Id></Effect></li></Aspects>
          </ItemDef>
          <FeatDef Id="Well"/>""",
          LinkingTest.BadDef.class);
  private final SchemaExport export = new SchemaExport(load.types);

  @Test
  void referencesAreKnownInBothDirectionsWithTheirPlaces() {
    References references = load.binding.references();

    assertThat(references.to(load.resolved.get(0)))
        .isEqualTo(references.from(load.resolved.get(1)))
        .map(reference -> reference.origin().toString())
        .containsExactly("A.xml:2:27", "A.xml:5:37", "A.xml:3:14");
    assertThat(references.candidates(StatDef.class)).containsExactly(load.resolved.get(0));
    assertThat(references.resolve("C", "Luck", StatDef.class)).contains(load.resolved.get(0));
  }

  @Test
  void fieldsThatTookADefaultAreListed() {
    assertThat(leftOut(1)).contains("Weight=1", "Label=", "Range=0", "PowerMultiplier=1");
    assertThat(leftOut(1)).noneMatch(field -> field.startsWith("Stats"));
    assertThat(leftOut(2)).containsExactly("Height=3", "Sounds=");
  }

  private List<String> leftOut(int def) {
    return LeftOut.in(load.resolved.get(def).element(), load.types).stream()
        .map(left -> left.field().name() + "=" + left.text())
        .toList();
  }

  @Test
  void aPathOfNamesSaysWhatFitsThere() {
    Place item = Place.ofDef(load.types, "A", "ItemDef").orElseThrow();
    Place aspect = item.child("Aspects").orElseThrow().child("li").orElseThrow();
    Place sample = Place.ofDef(load.types, "A", "SampleDef").orElseThrow();

    assertThat(aspect.classes()).containsExactly("Core.PotionAspect");
    assertThat(aspect.withClass("A", "Potio").fields()).isEmpty();
    assertThat(aspect.withClass("A", "PotionAspect").fields())
        .map(Property::name)
        .containsExactly("Params", "Effect");
    assertThat(item.child("Stats").orElseThrow().refersTo()).contains(StatDef.class);
    assertThat(sample.attribute("For").orElseThrow().values()).contains("FullCover", "half");
    assertThat(item.child("Nothing")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          true  # true  # <ItemDef Id="A.I"><Weight>3</Weight><Stats><Luck>1</Luck></Stats></ItemDef>
          true  # true  # <SampleDef Id="A.S"><Dice>1~2</Dice><Flag>True</Flag><Mass Unit="g">1</Mass></SampleDef>
          false # true  # <ItemDef Name="Base" Abstract="True"><Weight Inherit="False" MayRequire="B">1</Weight></ItemDef>
          false # true  # <ItemDef Id="I"><Aspects><li class="PotionAspect"><Params Range="1"/></li></Aspects></ItemDef>
          false # true  # <Core.ItemDef Id="I"><Tags><li Key="k" Remove="True"/></Tags></Core.ItemDef>
          false # true  # <TrapDef Id="T"/>
          false # false # <ItemDef Id="I"><Wieght>3</Wieght></ItemDef>
          false # false # <ItemDef Id="I"><Weight>101</Weight></ItemDef>
          false # false # <SampleDef Id="S"><Cover>Full</Cover></SampleDef>
          false # false # <ItemDef Id="I"><Aspects><li Class="Core.Nope"/></Aspects></ItemDef>
          """)
  void theStrictXsdIsForResolvedDefsAndTheEditorsForWrittenOnes(
      boolean strict, boolean editor, String def) throws Exception {
    assertThat(accepts(export.strictXsd(), "<Defs>" + def + "</Defs>")).isEqualTo(strict);
    assertThat(accepts(export.editorXsd(), "<Defs>" + def + "</Defs>")).isEqualTo(editor);
    assertThat(accepts(export.editorXsd(), def)).isEqualTo(editor);
  }

  private static boolean accepts(String xsd, String xml) throws Exception {
    Schema schema =
        SchemaFactory.newDefaultInstance().newSchema(new StreamSource(new StringReader(xsd)));
    try {
      schema.newValidator().validate(new StreamSource(new StringReader(xml)));
      return true;
    } catch (SAXParseException e) {
      return false;
    }
  }

  @Test
  void theReferenceListsEveryFieldAndKeepsTextAsText() {
    assertThat(export.reference())
        .contains(
            "| [Core.ItemDef](#coreitemdef) | Something to carry. |",
            "| `<Label>` | text |  | What players see \\| read. |",
            "| `<Weight>` | a whole number from 0 to 100 | 1 |  |",
            "| `<Effect>` | [Any Effect](#any-effect) | **required** |  |",
            "## Core.Shine");
    assertThat(export.faults()).hasSize(2).allMatch(fault -> fault.message().contains("BadDef"));
  }
}
