package dev.defsmith.benchmarks.language;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.language.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A text with a name and a plural, beside a {@link MessageFormat} that is parsed beforehand. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up method.
public class TextBenchmark {
  private final MessageFormat jdk =
      new MessageFormat("{0} has {1,choice,0#{1} eggs|1#one egg|1<{1} eggs}.", Locale.ENGLISH);
  private final MessageFormat jdkPlain =
      new MessageFormat("{0} has {1,number} eggs.", Locale.ENGLISH);
  private Language language;
  private int count;

  @Setup
  public void load() throws IOException {
    Path mods = Files.createTempDirectory("texts");
    Files.writeString(
        Files.createDirectories(mods.resolve("Farm/Languages/en/Keyed")).resolve("Texts.xml"),
        """
        <LanguageData>
          <Eggs><One>{who} has one egg.</One><Other>{who} has {count} eggs.</Other></Eggs>
        </LanguageData>
        """);
    language = Defsmith.loader().mods(mods).prepare().languages().in(Locale.ENGLISH);
    MoreFiles.deleteRecursively(mods, RecursiveDeleteOption.ALLOW_INSECURE);
  }

  @Benchmark
  public String defsmith() {
    return language.text("Farm.Eggs", Map.of("who", "Ann", "count", count++ & 2047));
  }

  @Benchmark
  public String messageFormat() {
    return jdk.format(new Object[] {"Ann", count++ & 2047});
  }

  @Benchmark
  public String messageFormatWithoutPlural() {
    return jdkPlain.format(new Object[] {"Ann", count++ & 2047});
  }
}
