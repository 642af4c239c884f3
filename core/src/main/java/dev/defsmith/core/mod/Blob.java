package dev.defsmith.core.mod;

import java.io.IOException;

/** Bytes that lie somewhere. */
interface Blob {
  /** The path as users see it. */
  String location();

  ModFile.Stamp stamp();

  byte[] read() throws IOException;
}
