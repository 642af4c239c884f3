package dev.defsmith.defs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.core.Defsmith;
import dev.defsmith.core.Prepared;
import dev.defsmith.core.database.Defs;
import dev.defsmith.core.diagnostic.Diagnostic;
import dev.defsmith.defs.entity.Chara;
import dev.defsmith.defs.entity.CharaDef;
import dev.defsmith.defs.entity.Item;
import dev.defsmith.defs.entity.ItemDef;
import dev.defsmith.defs.modifier.ModifierDef;
import dev.defsmith.defs.world.Holder;
import dev.defsmith.defs.world.StatDef;
import dev.defsmith.defs.world.World;
import dev.defsmith.schemas.Def;
import dev.defsmith.schemas.DefRef;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A world on Core and one file of defs, which forms the mod Local. */
public final class TestGame {
  public final Defs defs;
  public final World world;
  public final List<Diagnostic> faults = new ArrayList<>();

  public TestGame(String xml) {
    this(load(xml), 1);
  }

  public TestGame(Defs defs, long seed) {
    this.defs = defs;
    world = new World(defs, seed);
    world.onFault(faults::add);
  }

  public static Defs load(String xml) {
    Prepared prepared = prepare(xml);
    assertThat(prepared.diagnostics()).isEmpty();
    return prepared.defs();
  }

  /** The faults of some defs, whose first line is line 1. */
  public static List<Diagnostic> faultsOf(String xml) {
    return prepare(xml).diagnostics();
  }

  public static void write(Path folder, String xml) throws IOException {
    Files.writeString(
        folder.resolve("Defs.xml"), "<Defs>" + xml + "</Defs>", StandardCharsets.UTF_8);
  }

  public <T extends Def> DefRef<T> ref(Class<T> type, String id) {
    return defs.ref(type, id.contains(".") ? id : "Local." + id);
  }

  public DefRef<ModifierDef> modifier(String id) {
    return ref(ModifierDef.class, id);
  }

  public Chara chara() {
    return chara("Core.Character");
  }

  public Chara chara(String id) {
    return world.create(ref(CharaDef.class, id).get());
  }

  public Item item(String id) {
    return world.create(ref(ItemDef.class, id).get());
  }

  public double stat(Holder holder, String id) {
    return holder.stat(ref(StatDef.class, id));
  }

  public double health(Holder holder) {
    return stat(holder, "Core.Health");
  }

  public void hurt(Holder target, double amount) {
    world.combat().damage(null, target, amount, List.of());
  }

  private static Prepared prepare(String xml) {
    try {
      Path folder = Files.createTempDirectory("defs");
      try {
        write(folder, xml);
        return Defsmith.loader().mods(folder).prepare();
      } finally {
        Files.deleteIfExists(folder.resolve("Defs.xml"));
        Files.delete(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
