package dev.defsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.diagnostic.Code;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiagnosticCodesTest {
  private static final Pattern ROW =
      Pattern.compile("(?m)^\\| `([a-z0-9-]+)` \\| \\S.* \\| \\S.* \\|$");

  private final List<Path> pages = Checkout.files("docs/diagnostics", ".md");
  private final List<String> rows =
      pages.stream()
          .flatMap(page -> ROW.matcher(Checkout.read(page)).results())
          .map(row -> row.group(1))
          .toList();

  @Test
  void everyCodeHasARowWithItsCauseAndFix() {
    assertThat(codes().map(Code::id).filter(id -> !rows.contains(id)))
        .as("codes without a row in docs/diagnostics")
        .isEmpty();
  }

  @Test
  void everyRowHasItsCode() {
    List<String> ids = codes().map(Code::id).toList();

    assertThat(rows).isNotEmpty();
    assertThat(rows.stream().filter(row -> !ids.contains(row)))
        .as("rows in docs/diagnostics without a code")
        .isEmpty();
  }

  @Test
  void noCodeHasTwoRows() {
    assertThat(rows).doesNotHaveDuplicates();
  }

  @Test
  void theIndexLinksToEveryPage() {
    Path index = Checkout.ROOT.resolve("docs/diagnostics/README.md");

    assertThat(Checkout.read(index))
        .contains(
            pages.stream()
                .filter(page -> !page.equals(index))
                .map(page -> "](" + page.getFileName() + ")")
                .toList());
  }

  private static Stream<Code> codes() {
    return Checkout.classes().stream()
        .filter(type -> type.isEnum() && !type.isAnonymousClass())
        .filter(type -> type.isAssignableTo(Code.class))
        .flatMap(type -> Stream.of(type.reflect().asSubclass(Code.class).getEnumConstants()));
  }
}
