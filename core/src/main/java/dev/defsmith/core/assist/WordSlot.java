package dev.defsmith.core.assist;

import com.google.common.collect.Lists;
import dev.defsmith.core.mod.Mod;
import java.util.List;

/** A slot for plain text, with the words to offer. */
record WordSlot(String purpose, List<String> words) implements Slot {
  WordSlot(String purpose, String... words) {
    this(purpose, List.of(words));
  }

  static WordSlot ofModIds(String purpose, Scope scope) {
    return new WordSlot(purpose, Lists.transform(scope.load.context.mods().mods(), Mod::id));
  }

  @Override
  public void offerValues(Offers offers) {
    words.forEach(offers::word);
  }

  @Override
  public List<String> about() {
    return List.of(purpose);
  }
}
