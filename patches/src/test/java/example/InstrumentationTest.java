package example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.patches.After;
import dev.defsmith.patches.check.PatchSet;
import dev.defsmith.patches.weave.PatchException;
import dev.defsmith.patches.weave.Patcher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.bytebuddy.agent.ByteBuddyAgent;
import net.bytebuddy.agent.Installer;
import org.junit.jupiter.api.Test;

/** The other tests attach to their own JVM. These start JVMs that forbid that. */
class InstrumentationTest extends Patching {
  static class Game {
    static String state() {
      return "plain";
    }

    public static void main(String[] args) {
      try (Patcher patcher = new Patcher(failure -> {})) {
        patcher.apply(List.of(PatchSet.of("Empty", Game.class)));
        System.out.print(state() + ", ");
        patcher.apply(List.of(PatchSet.of("Mod", Mod.class)));
        System.out.print(state());
      } catch (PatchException e) {
        System.out.print(e.getMessage());
      }
    }
  }

  static class Mod {
    @After(type = Game.class, method = "state")
    static String state(String result) {
      return "patched";
    }
  }

  private static String play(String... options) throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(options));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Game.class.getName()));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  @Test
  void aJavaAgentNeedsNoAttaching() throws Exception {
    Path agent =
        Path.of(Installer.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    assertThat(play("-XX:+DisableAttachMechanism", "-javaagent:" + agent))
        .isEqualTo("plain, patched");
  }

  @Test
  void withNoWayToInstrumentOnlyAPatchFailsAndOneMessageGivesTheFix() throws Exception {
    assertThat(List.of(play("-XX:+DisableAttachMechanism"), play("--limit-modules=java.base")))
        .allSatisfy(
            output ->
                assertThat(output)
                    .startsWith("plain, mod Mod patches methods")
                    .contains("-javaagent:")
                    .hasLineCount(1));
  }

  @Test
  void patchesSurviveWhenAnotherAgentRetransformsTheirClass() throws Exception {
    apply(Mod.class);
    assertThat(Game.state()).isEqualTo("patched");
    ByteBuddyAgent.getInstrumentation().retransformClasses(Game.class);
    assertThat(Game.state()).isEqualTo("patched");
  }
}
