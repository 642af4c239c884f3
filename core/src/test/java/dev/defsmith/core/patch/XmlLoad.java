package dev.defsmith.core.patch;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.history.Story;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.mod.TestMod;
import dev.defsmith.core.read.Ids;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.TestXml;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.xml.Attribute;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xml.Vocabulary;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs the XML stages on mods in memory. Classes whose names start with Unique are unique. */
public record XmlLoad(
    List<ResolvedDef> defs, List<OperationResult> results, List<Diagnostic> diagnostics) {
  private static final Vocabulary WORDS =
      new Vocabulary() {
        @Override
        public String defType(Element def) {
          return def.name();
        }

        @Override
        public String className(Attribute type) {
          return type.text().replace("Core.", "");
        }

        @Override
        public boolean isUnique(Attribute type) {
          return className(type).startsWith("Unique");
        }
      };

  public static XmlLoad of(TestMod... mods) {
    return of(Dialect.DEFSMITH, mods);
  }

  public static XmlLoad of(Dialect dialect, TestMod... mods) {
    Story story = story(dialect, mods);
    return new XmlLoad(
        story.inheritance().defs(),
        story.patching().results(),
        story.context().diagnostics().list());
  }

  public static Story story(Dialect dialect, TestMod... mods) {
    ModList list = TestMod.list(mods);
    Diagnostics diagnostics = new Diagnostics();
    ModXml xml =
        ModXml.read(
            ModXml.filesOf(list.mods()),
            new Ids(list, dialect),
            List.of(),
            Map.of(),
            file -> {},
            diagnostics);
    XmlContext context = new XmlContext(list, dialect, WORDS, xml, diagnostics);
    Patching patching =
        new Patching(xml, (operation, faults) -> Optional.empty(), null, file -> {}, context);
    return new Story(context, xml, patching, patching.inherit(null));
  }

  /** What is inside the def's tags. */
  public String body(String id) {
    return def(id).element().elements().stream().map(TestXml::flat).collect(joining());
  }

  public ResolvedDef def(String id) {
    return defs.stream().filter(def -> def.id().equals(id)).findFirst().orElseThrow();
  }

  public List<String> outcomes() {
    return results.stream().map(result -> result.outcome().id()).toList();
  }

  public XmlLoad clean() {
    assertThat(diagnostics).isEmpty();
    return this;
  }

  /** The one diagnostic, which must have that code. */
  public Diagnostic only(String code) {
    assertThat(diagnostics).extracting(found -> found.code().id()).containsExactly(code);
    return diagnostics.get(0);
  }
}
