package dev.defsmith.core.bind;

import dev.defsmith.core.asset.Assets;
import dev.defsmith.core.diagnostic.Origin;
import dev.defsmith.core.xml.Node;
import dev.defsmith.schemas.AssetPath;
import java.util.Optional;

/** A path in a def. It is checked on every load, as its file can go while the def stays. */
record AssetUse(AssetPath path, Node node) {
  Optional<Fault> check(Assets assets) {
    if (assets.hasExactly(path)) {
      return Optional.empty();
    }
    Origin origin = TextBinder.originOf(node.text(), node);
    return Optional.of(new Fault(assets.fault(path, origin), node, () -> assets.help(path)));
  }
}
