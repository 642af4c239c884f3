package dev.defsmith.core.xpath;

import java.util.List;
import java.util.function.IntPredicate;
import net.sf.saxon.Configuration;
import net.sf.saxon.regex.ARegularExpression;
import net.sf.saxon.str.UnicodeString;
import net.sf.saxon.tree.iter.AtomicIterator;
import net.sf.saxon.z.IntIterator;

/** Charges for each look that a match takes at its text, as backtracking can take any number. */
final class MeteredRegex extends ARegularExpression {
  private final Budget budget;

  MeteredRegex(
      UnicodeString pattern,
      String flags,
      String language,
      List<String> warnings,
      Configuration configuration,
      Budget budget)
      throws net.sf.saxon.trans.XPathException {
    super(pattern, flags, language, warnings, configuration);
    this.budget = budget;
  }

  @Override
  public boolean containsMatch(UnicodeString text) {
    return super.containsMatch(metered(text));
  }

  @Override
  public AtomicIterator tokenize(UnicodeString text) {
    return super.tokenize(metered(text));
  }

  @Override
  @SuppressWarnings(
      "ReferenceEquality") // Without a match, Saxon returns the text that it was given.
  public UnicodeString replace(UnicodeString text, UnicodeString replacement)
      throws net.sf.saxon.trans.XPathException {
    UnicodeString metered = metered(text);
    UnicodeString result = super.replace(metered, replacement);
    return result == metered ? text : result;
  }

  private UnicodeString metered(UnicodeString text) {
    UnicodeString plain = text.tidy();
    return new UnicodeString() {
      @Override
      public long length() {
        budget.spend(1);
        return plain.length();
      }

      @Override
      public int codePointAt(long index) {
        budget.spend(1);
        return plain.codePointAt(index);
      }

      @Override
      public int getWidth() {
        return plain.getWidth();
      }

      @Override
      public long indexOf(int codePoint, long from) {
        return plain.indexOf(codePoint, from);
      }

      @Override
      public long indexWhere(IntPredicate test, long from) {
        return plain.indexWhere(test, from);
      }

      @Override
      public IntIterator codePoints() {
        return plain.codePoints();
      }

      @Override
      public UnicodeString substring(long start, long end) {
        return plain.substring(start, end);
      }
    };
  }
}
