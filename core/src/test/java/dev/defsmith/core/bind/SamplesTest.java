package dev.defsmith.core.bind;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefHeader;
import dev.defsmith.schemas.DefPattern;
import jakarta.xml.bind.annotation.XmlAttribute;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The XSD sees what is alike only once, and still finds each fault wherever it stands. */
class SamplesTest {
  private static String lines(IntFunction<String> def) {
    return IntStream.rangeClosed(1, 1000).mapToObj(def).collect(joining("\n"));
  }

  @Test
  void aBadValueIsReportedAtEachPlaceAmongManyDefsOfOneForm() {
    Load load =
        Load.of(
            lines(
                i ->
                    "<ItemDef Id='I%d'><Tags><li>%s</li></Tags></ItemDef>"
                        .formatted(i, i % 400 == 0 ? "Bad" : "good")));

    assertThat(load.faults())
        .map(fault -> fault.split(":", -1)[0])
        .containsExactly("400 pattern-mismatch", "800 pattern-mismatch");
  }

  record CodeDef(
      DefHeader header,
      @DefPattern("[a-z]") String small,
      @XmlAttribute @DefPattern("[A-Z]") String large)
      implements Def {}

  @Test
  void aTextThatPassedInOneFieldIsStillCheckedInAnother() {
    Load load =
        Load.of(
            "<CodeDef Id='A'><Small>a</Small></CodeDef>\n<CodeDef Id='B' Large='B'/>\n<CodeDef Id='C' Large='a'/>",
            CodeDef.class);

    assertThat(load.only().toString()).startsWith("A.xml:3:17: error[pattern-mismatch]");
  }

  @Test
  void aDefWithOtherFaultsHasItsPatternsCheckedExceptInWhatIsMisplaced() {
    Load load =
        Load.of(
            """
     <CodeDef Id='A' Other='x' Large='1'/>
     <CodeDef Id='B'><Small><X>1</X></Small></CodeDef>
     <CodeDef Id='C'><Small>a</Small><Small>1</Small></CodeDef>""",
            CodeDef.class);

    assertThat(load.faults())
        .map(fault -> fault.split(":", -1)[0])
        .containsExactly(
            "1 unknown-field", "1 pattern-mismatch", "2 unexpected-content", "3 duplicate-field");
  }
}
