package dev.defsmith.integration;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import com.tngtech.archunit.core.domain.JavaClass;
import dev.defsmith.integration.Page.Block;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles blocks of Java, each of which is a whole file, types, statements or members. */
final class JavaExamples {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;$");
  private static final Pattern MEMBER = Pattern.compile("(?m)^(public|private|static) ");
  private static final String USUAL_IMPORTS =
      Stream.concat(
              Stream.of(
                  "java.io",
                  "java.nio.file",
                  "java.util",
                  "java.util.concurrent",
                  "java.util.function",
                  "java.util.random",
                  "jakarta.xml.bind.annotation"),
              Checkout.classes().stream()
                  .map(JavaClass::getPackageName)
                  .filter(name -> name.matches("dev\\.defsmith\\.(schemas|patches|core|defs)\\b.*"))
                  .distinct())
          .map(name -> "import " + name + ".*;")
          .collect(joining());

  private JavaExamples() {}

  static void compile(List<Block> blocks, Path classes) throws IOException {
    List<Source> sources = new ArrayList<>();
    List<Block> parts = new ArrayList<>();
    StringBuilder header = new StringBuilder("package manual;" + USUAL_IMPORTS);
    for (Block block : blocks) {
      if (block.text().startsWith("package ")) {
        sources.add(new Source(block.place(), block.text()));
      } else {
        parts.add(block);
        IMPORT.matcher(block.text()).results().forEach(line -> header.append(line.group()));
      }
    }
    StringBuilder members = new StringBuilder();
    for (Block part : parts) {
      String code =
          IMPORT
              .matcher(part.text())
              .replaceAll("")
              .replace("{ ... }", "{ throw new UnsupportedOperationException(); }");
      String method = "void block" + members.length() + "() throws Exception {\n" + code + "}\n";
      if (parses(code)) {
        sources.add(new Source(part.place(), header + "\n" + code));
      } else {
        boolean statements = !MEMBER.matcher(code).find() && parses("class C {" + method + "}");
        members.append(statements ? method : code);
      }
    }
    sources.add(new Source("members", header + "final class Members {\n" + members + "}"));

    var faults = new DiagnosticCollector<JavaFileObject>();
    task(sources, faults, "-d", classes.toString()).call();
    assertThat(faults.getDiagnostics().stream().map(Object::toString)).as("javac").isEmpty();
  }

  private static boolean parses(String code) throws IOException {
    var faults = new DiagnosticCollector<JavaFileObject>();
    task(List.of(new Source("probe", code)), faults).parse();
    return faults.getDiagnostics().isEmpty();
  }

  private static JavacTask task(
      List<Source> sources, DiagnosticCollector<JavaFileObject> faults, String... more) {
    List<String> options = new ArrayList<>(List.of(more));
    options.addAll(List.of("-proc:none", "-source", "17", "-target", "17", "-Xlint:-options"));
    JavacTask task = (JavacTask) JAVAC.getTask(null, null, faults, options, null, sources);
    task.setLocale(Locale.ROOT);
    return task;
  }

  private static final class Source extends SimpleJavaFileObject {
    private final String text;

    Source(String name, String text) {
      super(URI.create("manual:/" + name + ".java"), Kind.SOURCE);
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }
}
