package dev.defsmith.core.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles inline Java against the test's class path: {@code TestJar.compile("package a; class A
 * {}").writeTo(path)}. For several JARs, compile all sources at once and split them with {@link
 * #only}.
 */
public final class TestJar {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, UTF_8);
  private static final Pattern TYPE = Pattern.compile("\\b(?:class|interface|record|enum) (\\w+)");

  private final Map<String, byte[]> entries;

  private TestJar(Map<String, byte[]> entries) {
    this.entries = new TreeMap<>(entries);
  }

  /** Each source is one file, named after its first type. */
  public static synchronized TestJar compile(String... sources) {
    Map<String, byte[]> classes = new TreeMap<>();
    StringWriter errors = new StringWriter();
    List<JavaFileObject> files = Arrays.stream(sources).map(TestJar::source).toList();
    List<String> options = List.of("-proc:none", "-parameters", "-source", "17", "-target", "17");
    if (!JAVAC.getTask(errors, into(classes), null, options, null, files).call()) {
      throw new AssertionError(errors.toString());
    }
    return new TestJar(classes);
  }

  private static JavaFileObject source(String text) {
    Matcher type = TYPE.matcher(text);
    URI uri = URI.create("test:/" + (type.find() ? type.group(1) : "package-info") + ".java");
    return new SimpleJavaFileObject(uri, JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }

  private static JavaFileManager into(Map<String, byte[]> classes) {
    return new ForwardingJavaFileManager<>(FILES) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        String path = Jar.classPath(name);
        return new SimpleJavaFileObject(URI.create("test:/" + path), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(path, toByteArray());
              }
            };
          }
        };
      }
    };
  }

  /** The entries whose paths start in one of these ways, such as {@code "alchemy/"}. */
  public TestJar only(String... prefixes) {
    TestJar part = new TestJar(entries);
    part.entries.keySet().removeIf(path -> Arrays.stream(prefixes).noneMatch(path::startsWith));
    return part;
  }

  public TestJar with(String path, byte[] content) {
    TestJar more = new TestJar(entries);
    more.entries.put(path, content);
    return more;
  }

  public TestJar with(String path, String text) {
    return with(path, text.getBytes(UTF_8));
  }

  public TestJar edit(String path, UnaryOperator<byte[]> change) {
    return with(path, change.apply(entry(path)));
  }

  public byte[] entry(String path) {
    return entries.get(path).clone();
  }

  public byte[] bytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        ZipEntry next = new ZipEntry(entry.getKey());
        next.setTime(0);
        zip.putNextEntry(next);
        zip.write(entry.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Writes the JAR, with any folders that it needs. */
  public Path writeTo(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes());
  }
}
