package dev.defsmith.core.diagnostic;

/** Where something was typed. Lines and columns count from 1; 0 stands for the whole. */
public record Origin(Source source, int line, int column) implements Comparable<Origin> {
  /** The id of the mod that wrote the text, from which its short names are looked up. */
  public String mod() {
    return source.mod();
  }

  public String file() {
    return source.file();
  }

  @Override
  public int compareTo(Origin other) {
    int byFile = source == other.source ? 0 : file().compareTo(other.file());
    if (byFile != 0) {
      return byFile;
    }
    return line != other.line ? line - other.line : column - other.column;
  }

  @Override
  public String toString() {
    return file() + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "");
  }
}
