package dev.defsmith.core;

import static dev.defsmith.core.Library.book;
import static dev.defsmith.core.Library.read;
import static dev.defsmith.core.Library.said;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefTranslationsTest {
  private static final String TITLE = "<Title>Fire</Title>";

  private Path root;
  private Library library;

  @BeforeEach
  void open(@TempDir Path root) throws IOException {
    this.root = root;
    library = new Library(root);
  }

  private Prepared prepare() {
    return library.folder.loader().prepare();
  }

  @Test
  void eachDefHasItsOwnTranslationEvenOfAnInheritedOrAbsentField() {
    library
        .books(
            book("Flame", TITLE),
            "<BookDef Id='Shot' ParentName='Flame'/><BookDef Id='Same' ParentName='Flame'/>",
            book("Bare", ""))
        .injected(
            "Books",
            "de",
            "<Flame.Title>Feuer</Flame.Title><Shot.Title>Schuss</Shot.Title><Bare.Title>Leer</Bare.Title>");
    Prepared prepared = prepare();

    assertThat(
            Stream.of("Flame", "Shot", "Same", "Bare")
                .map(id -> read(prepared, "de-AT", "Books." + id)))
        .containsExactly("Feuer", "Schuss", "Fire", "Leer");
    assertThat(read(prepared, "fr", "Books.Flame")).isEqualTo("Fire");
  }

  @Test
  void aLaterModOverridesAndAnIdNeedNotBeAnElementName() {
    library.folder.defs("3.old", "<Books.BookDef Id='Flame'>" + TITLE + "</Books.BookDef>");
    library.folder.needs("3.old", "Books").needs("Z", "Books", "3.old");
    library
        .injected("3.old", "de", "<Flame.Title>Feuer</Flame.Title>")
        .texts(
            "Z/Languages/DE/definjected/bookdefs/a.XML", "<li Key='3.old.Flame.Title'>Glut</li>");

    assertThat(library.said()).isEmpty();
    assertThat(read(prepare(), "de", "3.old.Flame")).isEqualTo("Glut");
  }

  @Test
  void everyKeyThatIsReportedMissingWorksOnceItIsAdded() {
    String poem = "<li Class='Poem'><Text>verse</Text></li>";
    library
        .keyed("Books", "en", "<Hi>hi</Hi>")
        .books(
            book(
                "Flame",
                TITLE
                    + "<Isbn>1</Isbn><Motto>m</Motto><Notes><Front>n</Front></Notes><Pages><li><Text>t</Text></li>"
                    + poem
                    + poem
                    + "</Pages>"),
            book("Bare", ""));
    Loader checking = library.folder.loader().checkLanguage(Locale.GERMANY);
    List<String> keys =
        checking.prepare().diagnostics().stream()
            .map(it -> it.message().replace(" is not translated into de-DE", ""))
            .toList();

    assertThat(library.said()).isEmpty();
    assertThat(keys)
        .containsExactly(
            "Books.Flame.Motto",
            "Books.Flame.Notes.Front",
            "Books.Flame.Pages.0.Text",
            "Books.Flame.Pages.Poem-1.Text",
            "Books.Flame.Pages.Poem.Text",
            "Books.Flame.Title",
            "Books.Hi");

    List<String> entries = keys.stream().map(key -> "<%1$s>%1$s!</%1$s>".formatted(key)).toList();
    library.injected("Books", "de", String.join("", entries.subList(0, 6)));
    library.keyed("Books", "de", entries.get(6));
    Prepared prepared = checking.prepare();
    assertThat(said(prepared)).isEmpty();
    assertThat(read(prepared, "de", "Books.Flame")).isEqualTo("Books.Flame.Pages.Poem-1.Text!");
  }

  @ParameterizedTest
  @CsvSource({"Flames", "Inferno"})
  void renamingATranslatedDefReportsTheStaleKeyAndSuggestsTheNewName(String name) {
    library
        .books(book(name, TITLE), book("Water", TITLE))
        .injected(
            "Books", "de", "<Flame.Title>Feuer</Flame.Title><Water.Title>Wasser</Water.Title>");

    assertThat(library.said())
        .singleElement()
        .asString()
        .contains("WARNING stale-translation: Flame.Title is stale", "did you mean " + name);
    assertThat(prepare().diagnostics().get(0).origin().toString()).endsWith("Books.xml:2:1");
  }

  @Test
  void aFormerIdKeepsTheTranslationUntilTheKeyIsPutRight() {
    library
        .books(book("Inferno", TITLE + "<FormerIds><li>Flame</li></FormerIds>"), book("B", TITLE))
        .injected("Books", "de", "<Flame.Title>Feuer</Flame.Title>");

    assertThat(library.said())
        .singleElement()
        .asString()
        .contains("renamed to Books.Inferno", "write Inferno.Title");
    assertThat(read(prepare(), "de", "Books.Inferno")).isEqualTo("Feuer");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          <Flame.title>x</Flame.title> => did you mean Flame.Title?
          <Books.Flame.Isbn>x</Books.Flame.Isbn> => no translatable field Isbn | translate Title
          <Flame>x</Flame> => as in Flame.Label
          <Flame><Title>x</Title></Flame> => write one key for each field
          <Gone.Flame.Title>x</Gone.Flame.Title> => add MayRequire
          """)
  void eachSlipGetsOneDiagnosticWithItsFix(String entry, String fix) {
    library.books(book("Flame", TITLE), book("Water", TITLE)).injected("Books", "de", entry);

    assertThat(library.said()).singleElement().asString().contains(fix);
  }

  @Test
  void aDefWithAnErrorOrRefusedCodeMakesNoKeyStale() {
    library
        .books(book("Flame", "<Titel/>"))
        .injected("Books", "de", "<Flame.Title>x</Flame.Title>");

    assertThat(library.said()).singleElement().asString().contains("unknown-field");
    assertThat(said(library.folder.loader().refuseCode().prepare()))
        .noneMatch(it -> it.contains("translation"));
  }

  @Test
  void aReloadSwapsTextsWithTheDefsOrNotAtAll() {
    library.books(book("Flame", TITLE)).injected("Books", "de", "<Flame.Title>Feuer</Flame.Title>");
    try (Content content = library.folder.loader().load()) {
      library.injected("Books", "de", "<Flame.Title>Glut");
      assertThat(content.reload().isApplied()).isFalse();
      assertThat(read(content.prepared(), "de", "Books.Flame")).isEqualTo("Feuer");

      library.injected("Books", "de", "<Flame.Title>Glut</Flame.Title>");
      assertThat(content.reload().changed()).isEmpty();
      assertThat(read(content.prepared(), "de", "Books.Flame")).isEqualTo("Glut");
    }
  }

  @Test
  void afterAnyEditsAReloadEqualsAColdLoad() throws IOException {
    Random random = new Random(30);
    List<String> ids = List.of("Flame", "Flames", "Water");
    library.folder.needs("Z", "Books");
    Prepared warm = prepare();
    for (int edit = 0; edit < 120; edit++) {
      String id = ids.get(random.nextInt(ids.size()));
      String mod = random.nextBoolean() ? "Books" : "Z";
      String language = random.nextInt(3) == 0 ? "en" : "de";
      switch (random.nextInt(6)) {
        case 0 -> library.books(book(id, "<Title>" + edit + "</Title>"));
        case 1 -> library.folder.defs("Z", random.nextBoolean() ? "" : book(id, TITLE));
        case 2, 3 ->
            library.injected(mod, language, "<%1$s.Title>t%2$d</%1$s.Title>".formatted(id, edit));
        case 4 -> library.keyed(mod, language, "<%1$s>k%2$d</%1$s>".formatted(id, edit));
        default ->
            Files.deleteIfExists(root.resolve(mod + "/Languages/" + language + "/Keyed/Texts.xml"));
      }
      warm = warm.again(Map.of());
      assertThat(everything(warm, ids)).as("edit %d", edit).isEqualTo(everything(prepare(), ids));
    }
  }

  private static List<String> everything(Prepared prepared, List<String> ids) {
    List<String> all = new ArrayList<>(said(prepared));
    prepared.resolvedDefs().forEach(def -> all.add(read(prepared, "de", def.id())));
    ids.forEach(id -> all.add(prepared.languages().in(Locale.GERMAN).text("Books." + id)));
    return all;
  }
}
