package example;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.defsmith.patches.Accessor;
import dev.defsmith.patches.Accessors;
import dev.defsmith.patches.check.PatchFault;
import dev.defsmith.patches.check.PatchSet;
import org.junit.jupiter.api.Test;

class AccessorTest {
  @Accessor(type = Vault.class)
  interface Keys {
    @Accessor.Field
    long gold(Vault self);

    @Accessor.Field
    void gold(Vault self, long value);

    @Accessor.Field
    int opened();

    @Accessor.Field
    void opened(int value);

    String open(Vault self, int code);

    String open(Vault self, String word);

    String join(String... parts);
  }

  @Accessor(type = Vault.class)
  interface Wrong {
    @Accessor.Field
    int gold(Vault self);

    @Accessor.Field
    void owner(Vault self, String value);

    int opened();

    String opne(Vault self, int code);
  }

  private final Keys keys = Accessors.of(Keys.class);
  private final Vault vault = new Vault();

  @Test
  void privateFieldsAreReadAndSet() {
    keys.gold(vault, keys.gold(vault) + 1);
    keys.opened(3);
    assertThat(vault).hasToString("bank 11 3");
    assertThat(keys.opened()).isEqualTo(3);
  }

  @Test
  void privateMethodsAreCalledByOverload() {
    assertThat(keys.open(vault, 7) + keys.open(vault, "x") + keys.join("a", "b"))
        .isEqualTo("bank code 7bank word xa+b");
  }

  @Test
  void eachMisfitIsFoundWithoutRunning() {
    assertThat(PatchSet.of("M", Wrong.class).faults())
        .extracting(PatchFault::help)
        .containsExactly(
            "write long gold(Vault self)",
            "patch the methods that read it",
            "mark opened with @Accessor.Field",
            "the names to choose from are: <init>, join, open, toString");
    assertThatThrownBy(() -> Accessors.of(Wrong.class)).hasMessageContaining("long gold");
  }
}
