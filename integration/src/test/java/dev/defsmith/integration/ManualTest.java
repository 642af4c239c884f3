package dev.defsmith.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.integration.Page.Block;
import dev.defsmith.tools.command.Cli;
import dev.defsmith.tools.output.Channel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ManualTest {
  private static final Pattern COMMAND =
      Pattern.compile("(?m)(?:^|\\./|-jar \\S*)defsmith(?:\\.jar)? ([a-z]+)([^|#\\n]*)");
  private static final Pattern OPTION = Pattern.compile("(?<= )--[a-z-]+");

  @TempDir Path folder;

  static Stream<Page> pages() {
    return Page.manual();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void examplesCompileLoadAndPlay(Page page) throws IOException {
    Path setting = Checkout.ROOT.resolve("integration/src/test/manual").resolve(page.toString());
    List<Block> examples =
        Examples.of(page, Files.exists(setting) ? Page.read(setting).blocks() : List.of());

    if (!examples.isEmpty()) {
      assertThatCode(() -> PageMod.check(examples, folder))
          .as("%s", page)
          .doesNotThrowAnyException();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          xml  | <ItemDef Id="A"><Lable/></ItemDef>      | unknown-field
          xml  | <Aspects><li Key="a"/></Aspects>        | needs a frame
          java | Defsmith.loader().mod("mods");          | cannot find symbol
          java | @Before(type = Chara.class, method = "fly") static void a() {} | patch-missing-member
          xml  | <ScenarioDef Id="A"><Steps><li Class="Expect" That="1" Is="2"/></Steps></ScenarioDef> | expected 2
          """)
  void aFaultyExampleIsFound(String language, String example, String fault) {
    Page page = Page.of(Path.of("a.md"), "```" + language + "\n" + example + "\n```");

    assertThatThrownBy(() -> PageMod.check(Examples.of(page, List.of()), folder))
        .hasMessageContaining(fault);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void commandsAndTheirOptionsExist(Page page) {
    page.blocks().stream()
        .filter(block -> block.isIn("sh"))
        .flatMap(block -> COMMAND.matcher(block.text()).results())
        .forEach(
            command ->
                assertThat(options(help(command.group(1))))
                    .as("%s: %s", page, command.group())
                    .containsAll(options(command.group(2))));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToFilesAndHeadings(Page page) {
    for (String link : page.links().stream().filter(link -> !link.contains(":")).toList()) {
      String[] parts = link.split("#", 2);
      Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
      assertThat(target).as("%s: %s", page, link).exists();
      if (parts.length > 1) {
        assertThat(Page.read(target).anchors()).as("%s: %s", page, link).contains(parts[1]);
      }
    }
  }

  private static String help(String command) {
    var output = new ByteArrayOutputStream();
    Channel channel = new Channel(output, false, false);
    new Cli(channel, channel).run(command, "--help");
    assertThat(output.toString(UTF_8)).contains("Usage: defsmith " + command);
    return output.toString(UTF_8);
  }

  private static List<String> options(String text) {
    return OPTION.matcher(text).results().map(MatchResult::group).toList();
  }
}
