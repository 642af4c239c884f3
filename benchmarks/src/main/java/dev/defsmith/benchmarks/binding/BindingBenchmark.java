package dev.defsmith.benchmarks.binding;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.defsmith.core.bind.Binding;
import dev.defsmith.core.code.ModClass;
import dev.defsmith.core.diagnostic.Diagnostics;
import dev.defsmith.core.inherit.Inheritance;
import dev.defsmith.core.mod.Discovery;
import dev.defsmith.core.mod.ModList;
import dev.defsmith.core.read.ModXml;
import dev.defsmith.core.read.XmlContext;
import dev.defsmith.core.type.SchemaExport;
import dev.defsmith.core.type.Types;
import dev.defsmith.core.xml.Dialect;
import dev.defsmith.core.xml.Element;
import dev.defsmith.core.xml.ResolvedDef;
import dev.defsmith.core.xml.XmlReader;
import dev.defsmith.core.xml.XmlWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.xml.sax.SAXException;

/** 55,000 resolved defs of 1.2 million elements, in fresh JVMs with the launcher's compiler. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(
    value = 3,
    jvmArgs = {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms1g"})
@SuppressWarnings("NullAway.Init") // JMH calls the set-up methods.
public class BindingBenchmark {
  private static final int DEFS = 55_000;

  /** The defs after inheritance. */
  @State(Scope.Benchmark)
  public static class Resolved {
    Types types;
    List<ResolvedDef> defs;

    @Setup
    public void resolve() throws IOException {
      Path folder =
          Files.createDirectories(Files.createTempDirectory("binding").resolve("Shop/Defs"));
      Path mod = requireNonNull(folder.getParent());
      Diagnostics faults = new Diagnostics();
      Path file = Files.writeString(folder.resolve("Empty.xml"), "<Defs/>");
      ModList mods =
          new Discovery(List.of(mod), null, null, null, Dialect.DEFSMITH).run(Set.of(), faults);
      for (Path made : List.of(file, folder, mod, requireNonNull(mod.getParent()))) {
        Files.delete(made);
      }
      types =
          new Types(
              mods,
              owner ->
                  Arrays.stream(Shop.class.getDeclaredClasses())
                      .filter(type -> !owner.isBuiltIn())
                      .map(type -> ModClass.of(owner, type))
                      .toList(),
              owner -> false);
      byte[] xml = Shop.xml(DEFS).getBytes(StandardCharsets.UTF_8);
      Element root =
          requireNonNull(XmlReader.read("Shop", "Shop.xml", xml, Dialect.DEFSMITH, faults));
      XmlContext context =
          new XmlContext(mods, Dialect.DEFSMITH, types, new ModXml(List.of()), faults);
      defs = new Inheritance(root.elements(), Set.of(), null, context).defs();
      System.gc();
    }

    Binding bind(List<ResolvedDef> resolved, @Nullable Binding earlier) {
      Diagnostics faults = new Diagnostics();
      Binding binding = new Binding(types, resolved, def -> List.of(), earlier, faults);
      binding.commit();
      if (!faults.list().isEmpty() || binding.defs().size() != DEFS) {
        throw new IllegalStateException("the content did not load: " + faults.list());
      }
      return binding;
    }
  }

  /** The same defs as one file, and their strict XSD. */
  @State(Scope.Benchmark)
  public static class Dumped {
    byte[] xml;
    String xsd;

    @Setup
    public void dump(Resolved content) throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      XmlWriter.writeDefs(Lists.transform(content.defs, ResolvedDef::element), bytes);
      xml = bytes.toByteArray();
      xsd = new SchemaExport(content.types).strictXsd();
    }
  }

  /** A live load, and the defs with one of them changed. */
  @State(Scope.Benchmark)
  public static class Edited {
    Binding live;
    List<ResolvedDef> defs;

    @Setup
    public void load(Resolved content) {
      live = content.bind(content.defs, null);
      defs = new ArrayList<>(content.defs);
    }

    @Setup(Level.Iteration)
    public void edit() {
      ResolvedDef def = defs.get(DEFS / 2);
      Element copy = def.element().withName(def.element().name());
      defs.set(DEFS / 2, new ResolvedDef(def.id(), def.mod(), copy, false));
    }
  }

  @Benchmark
  public Binding load(Resolved content) {
    return content.bind(content.defs, null);
  }

  /** The JDK parses and validates the file. It makes no objects, and skips parts and stats. */
  @Benchmark
  public void baselineValidateOnly(Dumped file) throws IOException, SAXException {
    SchemaFactory.newDefaultInstance()
        .newSchema(new StreamSource(new StringReader(file.xsd)))
        .newValidator()
        .validate(new StreamSource(new ByteArrayInputStream(file.xml)));
  }

  @Benchmark
  @Measurement(iterations = 5)
  public Binding reloadOneDef(Resolved content, Edited edited) {
    edited.live = content.bind(edited.defs, edited.live);
    return edited.live;
  }
}
