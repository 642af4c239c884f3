package dev.defsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Runs the JDK's tools in this process. */
final class Tools {
  private Tools() {}

  static void run(String tool, Object... arguments) {
    StringWriter output = new StringWriter();
    PrintWriter printer = new PrintWriter(output);
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    int code = ToolProvider.findFirst(tool).orElseThrow().run(printer, printer, words);
    assertThat(code).as("%s: %s", tool, output).isZero();
  }
}
