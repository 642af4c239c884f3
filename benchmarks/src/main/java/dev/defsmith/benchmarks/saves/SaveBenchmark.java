package dev.defsmith.benchmarks.saves;

import dev.defsmith.core.Content;
import dev.defsmith.core.Defsmith;
import dev.defsmith.core.database.Defs;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.CharaDef;
import dev.defsmith.defs.entity.ItemDef;
import dev.defsmith.defs.grid.SquareGrid;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.save.Hosts;
import dev.defsmith.defs.save.Save;
import dev.defsmith.defs.world.GameMap;
import dev.defsmith.defs.world.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.w3c.dom.Document;

/**
 * Saves and restores worlds of growing size. A quarter of the holders are wounded characters with a
 * timed modifier and a source, a quarter potions that they carry, and half potions on the map.
 *
 * <p>The baseline is the JDK's DOM, which only writes and parses the same document.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@State(Scope.Benchmark)
@Fork(
    value = 1,
    jvmArgs = {"-Xms2g", "-Xmx2g"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init")
public class SaveBenchmark {
  @Param({"1000", "10000", "100000"})
  int holders;

  private Content content;
  private World world;
  private byte[] bytes;

  /** The save as a DOM, which only the baseline pays for keeping. */
  @State(Scope.Benchmark)
  public static class Parsed {
    private Document document;

    @Setup
    public void parse(SaveBenchmark benchmark) throws Exception {
      document = benchmark.domParse();
    }
  }

  @Setup
  public void populate() {
    content = Defsmith.loader().load();
    Defs defs = content.defs();
    world = new World(defs, 1);
    GameMap map = world.createMap(new SquareGrid(200, 200));
    ItemDef potion = defs.get(ItemDef.class, "Core.PotionOfHealingAndSpeed");
    Chara last = null;
    for (int cell = 0; cell < holders / 4; cell++) {
      Chara chara = world.create(defs.get(CharaDef.class, "Core.Character"));
      map.place(chara, cell);
      world.combat().damage(last, chara, 1 + cell % 90, List.of());
      chara.apply(defs.ref(ModifierDef.class, "Core.TrollsBlood"), last);
      chara.obtain(world.create(potion)).setCount(3);
      map.place(world.create(potion), cell);
      map.place(world.create(potion), cell);
      world.clock().advance(cell % 10 == 0 ? 1 : 0);
      last = chara;
    }
    bytes = save();
  }

  @TearDown
  public void close() {
    content.close();
  }

  @Benchmark
  public byte[] save() {
    return Save.of(world).toBytes();
  }

  /** The part of saving for which a game must stand still. */
  @Benchmark
  public Save snapshot() {
    return Save.of(world);
  }

  @Benchmark
  public World restore() {
    return Save.read("save", bytes).restore(content.defs(), Hosts.NONE).world();
  }

  @Benchmark
  public byte[] domWrite(Parsed parsed) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TransformerFactory.newDefaultInstance()
        .newTransformer()
        .transform(new DOMSource(parsed.document), new StreamResult(out));
    return out.toByteArray();
  }

  @Benchmark
  public Document domParse() throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
    factory.setFeature("http://apache.org/xml/features/dom/defer-node-expansion", false);
    return factory.newDocumentBuilder().parse(new ByteArrayInputStream(bytes));
  }
}
