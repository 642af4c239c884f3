package dev.defsmith.core.asset;

import dev.defsmith.core.diagnostic.Code;

/** What can be wrong with the path of an asset. */
public enum AssetFault implements Code {
  MISSING_ASSET,
  ASSET_CASE
}
