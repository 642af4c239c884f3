package dev.defsmith.core.diagnostic;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.function.Supplier;

/** One reading of one file of a mod. Two readings of the same file are different sources. */
public final class Source {
  private final String mod;
  private final String file;
  private final Supplier<List<String>> lines;

  /**
   * @param mod the id of the mod that holds the file, or empty if it belongs to none
   * @param file the path as users see it
   * @param text asked at most once, and only when a line is shown
   */
  public Source(String mod, String file, Supplier<String> text) {
    this.mod = mod;
    this.file = file;
    this.lines = Suppliers.memoize(() -> text.get().lines().toList());
  }

  /** A source with no text to show, such as a folder or a JAR. */
  public Source(String mod, String file) {
    this(mod, file, () -> "");
  }

  public String mod() {
    return mod;
  }

  public String file() {
    return file;
  }

  /** The text of a line, counted from 1, or empty if there is no such line. */
  public String line(int number) {
    return number >= 1 && number <= lineCount() ? lines.get().get(number - 1) : "";
  }

  public int lineCount() {
    return lines.get().size();
  }

  /** The file as a whole. */
  public Origin origin() {
    return new Origin(this, 0, 0);
  }

  @Override
  public String toString() {
    return file;
  }
}
