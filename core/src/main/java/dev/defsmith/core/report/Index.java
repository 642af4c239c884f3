package dev.defsmith.core.report;

import dev.defsmith.core.conflict.Conflict;
import java.util.Locale;

/** The data that the page reads at once: the names of the defs, the conflicts, the diagnostics. */
final class Index {
  private Index() {}

  static byte[] of(HtmlReport report) {
    Block out = new Block("index").number(HtmlReport.DEFS_PER_CHUNK);
    out.rows(report.defs(), def -> out.word(def.element().name()).text(def.id()).word(def.mod()));
    out.rows(
        report.conflicts(),
        conflict -> {
          out.word(conflict.kind().name()).text(conflict.subject()).word(conflict.path());
          claim(conflict.winner(), out.open()).close();
          out.rows(
              conflict.losers(),
              loser ->
                  claim(loser.claim(), out)
                      .word(loser.decidedBy().words())
                      .number(loser.decidedBy().isTieBreak() ? 1 : 0));
        });
    out.rows(
        report.diagnostics(),
        diagnostic ->
            out.word(diagnostic.severity().name().toLowerCase(Locale.ROOT))
                .word(diagnostic.code().id())
                .text(diagnostic.message())
                .word(diagnostic.help())
                .rows(diagnostic.notes(), out::text)
                .rows(
                    diagnostic.related(), other -> out.word(other.message()).place(other.origin()))
                .place(diagnostic.origin()));
    return out.finish();
  }

  private static Block claim(Conflict.Claim claim, Block out) {
    return out.place(claim.origin()).text(claim.toString());
  }
}
