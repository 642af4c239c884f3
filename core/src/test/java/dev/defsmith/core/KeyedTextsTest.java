package dev.defsmith.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.core.language.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyedTextsTest {
  private Library library;

  @BeforeEach
  void open(@TempDir Path root) throws IOException {
    library = new Library(root);
  }

  @Test
  void aTextFallsBackOnTheWiderLanguageThenOnTheDefaultThenOnItsKey() {
    Language brazilian =
        library
            .keyed("A", "en", "<Bus>bus</Bus><Yes>yes</Yes><No>no</No><Go>go</Go><Up>up</Up>")
            .keyed("A", "pt", "<Bus>autocarro</Bus><Yes>sim</Yes><No>TODO</No><Go/>")
            .keyed("A", "pt_BR", "<Bus>ônibus</Bus>")
            .in("pt-BR");

    assertThat(Stream.of("A.Bus", "A.Yes", "A.No", "A.Go", "A.Up", "A.Gone").map(brazilian::text))
        .containsExactly("ônibus", "sim", "no", "go", "up", "A.Gone");
  }

  @Test
  void aLaterModOverridesByFullKeyAndTranslatesItsDependencyByShortKey() {
    library.folder.needs("C", "A");
    library
        .keyed("A", "English", "<Hi>hi</Hi>")
        .keyed("A", "German (Deutsch)", "<Hi>hallo</Hi>")
        .keyed("B", "en", "<A.Hi>howdy</A.Hi><Hi>mine</Hi>")
        .keyed("C", "deu", "<Hi>servus</Hi>");

    assertThat(library.in("en").text("A.Hi")).isEqualTo("howdy");
    assertThat(library.in("en").text("B.Hi")).isEqualTo("mine");
    assertThat(library.in("de").text("A.Hi")).isEqualTo("servus");
    assertThat(library.folder.loader().prepare().languages().available())
        .containsExactly(Locale.ENGLISH, Locale.GERMAN);
  }

  @Test
  void argumentsStayTextAndNumbersAreWrittenAsThePlayerWritesThem() {
    Language german =
        library.keyed("A", "en", "<Pay>{who} pays {sum} {{net}}\\nto {whom}</Pay>").in("de");

    assertThat(german.text("A.Pay", Map.of("who", "{sum} $1", "sum", 1234.5)))
        .isEqualTo("{sum} $1 pays 1.234,5 {net}\nto {whom}");
  }

  @ParameterizedTest
  @CsvSource({
    "en, One Other, 0=Other 1=One 1.0=One 1.0001=One 1.5=Other -1=One 21=Other NaN=Other",
    "fr, One Other, 0=One 1.5=One 2=Other 1000000=Other",
    "ru, One Few Many Other, 1=One 2=Few 5=Many 11=Many 21=One 112=Many 1.5=Other 100=Many",
    "pl, One Few Many Other, 1=One 21=Many 22=Few 12=Many",
    "ar, Zero One Two Few Many Other, 0=Zero 2=Two 103=Few 11=Many 100=Other",
    "pt-PT, One Other, 0=Other 1=One",
    "pt-BR, One Other, 0=One 1=One",
    "hr, One Few Other, 2.01=One 2.03=Few 4.1=One 0.11=Other 23=Few",
    "ro, One Few Other, 0=Few 19=Few 20=Other 101=Few 1.5=Few",
    "cs, One Few Many Other, 4=Few 5=Other 22=Other 0.5=Many",
    "es, One Many Other, 0=Other 2000000=Many",
    "fil, One Other, 3=One 4=Other",
    "ja, Other, 1=Other",
    "de, None One Other, 0=None 1=One 0.5=Other"
  })
  void pluralsFollowTheRulesOfEachLanguage(String tag, String forms, String cases) {
    String entry =
        String.join(
            "", Stream.of(forms.split(" ")).map(it -> "<%1$s>%1$s</%1$s>".formatted(it)).toList());
    Language language =
        library.keyed("A", "en", "<N>{count}</N>").keyed("A", tag, "<N>" + entry + "</N>").in(tag);

    Splitter.on(' ')
        .withKeyValueSeparator('=')
        .split(cases)
        .forEach(
            (count, form) ->
                assertThat(language.text("A.N", Map.of("count", Double.parseDouble(count))))
                    .as(count)
                    .isEqualTo(form));
  }

  @Test
  void anUntranslatedPluralKeepsTheRulesOfItsOwnLanguage() {
    Language russian =
        library
            .keyed("A", "en", "<N Count='n'><One>{n} egg</One><Other>{n} eggs</Other></N>")
            .in("ru");

    assertThat(russian.text("A.N", Map.of("n", 21))).isEqualTo("21 eggs");
  }

  @Test
  void anotherDefaultLanguageDeclaresTheKeys() {
    library.keyed("A", "ja", "<Yes>はい</Yes>");
    Prepared prepared = library.folder.loader().defaultLanguage(Locale.JAPANESE).prepare();

    assertThat(prepared.diagnostics()).isEmpty();
    assertThat(prepared.languages().in(Locale.ENGLISH).text("A.Yes")).isEqualTo("はい");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          <Greting>x</Greting> => WARNING stale-translation: Greting is stale => did you mean Greeting?
          <Gone.Hi>x</Gone.Hi> => WARNING stale-translation => add MayRequire
          <Greeting>{nme}</Greeting> => WARNING unknown-argument => use {name}
          <Greeting>{name</Greeting> => ERROR bad-translation: a brace => {{ or }}
          <Greeting>a <b>b</b> c</Greeting> => ERROR bad-translation => CDATA
          <Greeting/><Greeting/> => WARNING duplicate-translation => keep one
          <Eggs><One>a</One><Many>b</Many><Other>c</Other></Eggs> => no <Few>, which ru needs => 2, 3, 4
          <Eggs><One>a</One></Eggs> => ERROR bad-translation: this text has no <Other> => add it
          <Eggs><one>a</one><Other>c</Other></Eggs> => not a plural form => did you mean <One>?
          <Eggs><Zero/><One/><Few/><Many/><Other/></Eggs> => no number takes <Zero> in ru => <None>
          <Eggs count='n'>x</Eggs> => no attribute count => did you mean Count?
          """)
  void eachSlipGetsOneDiagnosticWithItsFix(String entry, String message, String help) {
    library
        .keyed("A", "en", "<Greeting>Hi, {name}</Greeting><Eggs>{count} eggs</Eggs>")
        .keyed("A", "ru", entry);

    assertThat(library.said()).singleElement().asString().contains(message, help);
  }

  @Test
  void anEntryForAnAbsentModCanBeConditional() {
    library.keyed("A", "de", "<Gone.Hi MayRequire='Gone'>x</Gone.Hi>");

    assertThat(library.said()).isEmpty();
  }

  @Test
  void aBrokenFileMakesNoKeyStaleOrMissing() {
    library.keyed("A", "en", "<Hi>fish & chips</Hi>").keyed("A", "de", "<Hi>x</Hi>");
    library.keyed("B", "en", "<Hi>hi</Hi>").keyed("B", "de", "<Hi>x");

    assertThat(library.folder.loader().checkLanguage(Locale.GERMAN).prepare().diagnostics())
        .hasSize(2)
        .allMatch(Diagnostic::isError);
  }

  @Test
  void aMisspeltLanguagesFolderIsNamed() {
    library.keyed("A", "en", "").texts("A/Language/de/Keyed/Texts.xml", "");

    assertThat(library.said()).singleElement().asString().contains("rename it to Languages");
  }

  @Test
  void filesThatLieAmissAreNamed() {
    library.texts("A/Languages/de/Texts.xml", "").keyed("A", "Germn", "");
    library.folder.write("A/Languages/fr/Keyed/Texts.xml", "<Texts/>");

    assertThat(library.said())
        .satisfiesExactly(
            it -> assertThat(it).contains("Germn is no known language", "did you mean German?"),
            it -> assertThat(it).contains("unread-translations", "Languages/de/Keyed/"),
            it -> assertThat(it).contains("ERROR wrong-root", "<LanguageData>"));
  }
}
