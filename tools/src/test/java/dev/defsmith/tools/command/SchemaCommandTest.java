package dev.defsmith.tools.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.SAXException;

class SchemaCommandTest extends InFolder {
  private static final Path PUBLISHED = Path.of("../schemas");

  @Test
  void thePublishedSchemasAreCurrent() {
    assertThat(run("schema", "--out", "$")).isZero();
    assertThat(dir.toFile().list())
        .hasSize(6)
        .allSatisfy(
            name ->
                assertThat(PUBLISHED.resolve(name))
                    .withFailMessage(
                        "%s is out of date: run ./defsmith schema in the project's root", name)
                    .hasSameBinaryContentAs(dir.resolve(name)));
  }

  @Test
  void anEditorFindsNoFaultInANewModButFindsSlips() throws IOException, SAXException {
    run("new", "$A");
    validate("A/About/About.xml", "manifests.xsd");
    validate("A/Defs/Potions.xml", "defs.xsd");
    validate("A/Scenarios/Drinking.xml", "defs.xsd");
    validate("A/Patches/StrongerTonic.xml", "patches.xsd");

    write(
        "p.xml",
        "<Patch><Operation Class='My.Own'><own/><success>Alwys</success></Operation></Patch>");
    assertThatThrownBy(() -> validate("p.xml", "patches.xsd")).hasMessageContaining("Alwys");
  }

  private void validate(String file, String xsd) throws IOException, SAXException {
    SchemaFactory.newDefaultInstance()
        .newSchema(PUBLISHED.resolve(xsd).toFile())
        .newValidator()
        .validate(new StreamSource(dir.resolve(file).toFile()));
  }
}
