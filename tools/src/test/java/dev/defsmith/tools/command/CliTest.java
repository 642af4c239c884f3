package dev.defsmith.tools.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.tools.output.Channel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CliTest extends InFolder {
  static Set<String> commands() {
    return Cli.parser().getSubcommands().keySet();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyCommandsHelpHasAnExampleAndItCanBeCompleted(String command) {
    assertThat(run(command, "--help")).isZero();
    assertThat(out).containsPattern("Example:\\R.*defsmith " + command);
    run("completion");
    assertThat(out).contains("_picocli_defsmith_" + command, "--mods-config");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          valdiate $ | unknown command valdiate; did you mean validate?
          validate $ --fromat json | unknown option --fromat; did you mean --format?
          validate | give a PATH
          validate $absent | absent does not exist
          validate $ --mods-config $absent.xml | absent.xml does not exist
          dump $ --format sarif | Invalid value for option '--format'
          order $ --game-version latest | 'latest' is not a version
          validate $ --rimworld 1.6 --game-version 1.5 | leave out --game and --game-version
          validate $ --mod Nobody | no active mod has the id Nobody
          """)
  void wrongUsageIsTwoLinesAndExitCode2(String args, String message) {
    assertThat(run(args.split(" "))).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).contains(message).hasLineCount(2);
  }

  @Test
  void outputThatIsLostIsNoSuccess() {
    assertThat(versionInto(new IOException("No space left on device"))).isEqualTo(2);
  }

  @Test
  void aFaultOfOursIsExitCode3() {
    assertThat(versionInto(new IllegalStateException())).isEqualTo(3);
  }

  private static int versionInto(Exception fault) {
    OutputStream failing =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            if (fault instanceof IOException io) {
              throw io;
            }
            throw (RuntimeException) fault;
          }
        };
    Channel nowhere = new Channel(OutputStream.nullOutputStream(), false, false);
    return new Cli(new Channel(failing, false, false), nowhere).run("--version");
  }

  @Test
  void helpTakesTheNameOfACommand() {
    assertThat(run("help", "new")).isZero();
    assertThat(out).contains("defsmith new", "--java");
  }

  @Test
  void aModIsSuggestedByTheLastPartOfItsId() {
    write("Mine/About/About.xml", "<ModMetaData><packageId>me.My</packageId></ModMetaData>");

    assertThat(run("validate", "$Mine", "--mod", "My")).isEqualTo(2);
    assertThat(err).contains("did you mean me.My?");
  }
}
