package example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.patches.After;
import dev.defsmith.patches.weave.PatchException;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import net.bytebuddy.agent.ByteBuddyAgent;
import org.junit.jupiter.api.Test;

class WeavingFailureTest extends Patching {
  static class Sound {
    static int value() {
      return 0;
    }
  }

  static class Spoilt {
    static int value() {
      return 0;
    }
  }

  static class Mod {
    @After(type = Sound.class, method = "value")
    static int sound(int result) {
      return 1;
    }

    @After(type = Spoilt.class, method = "value")
    static int spoilt(int result) {
      return 1;
    }
  }

  /** Another agent, whose output the JVM refuses. */
  static class Spoiler implements ClassFileTransformer {
    @Override
    public byte[] transform(
        ClassLoader loader, String name, Class<?> type, ProtectionDomain domain, byte[] bytes) {
      return type == Spoilt.class ? new byte[] {1, 2, 3} : null;
    }
  }

  @Test
  void aClassThatCannotBeWovenIsNamedAndNoPatchOfItsModApplies() {
    Spoiler spoiler = new Spoiler();
    ByteBuddyAgent.install().addTransformer(spoiler, true);
    try {
      assertThatThrownBy(() -> apply(Mod.class))
          .isInstanceOf(PatchException.class)
          .hasMessageStartingWith("mod Mod cannot patch example.WeavingFailureTest$Spoilt: ");
    } finally {
      ByteBuddyAgent.install().removeTransformer(spoiler);
    }
    assertThat(Sound.value() + Spoilt.value()).isZero();
    apply(Mod.class);
    assertThat(Sound.value() + Spoilt.value()).isEqualTo(2);
  }
}
