package dev.defsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.defsmith.integration.Page.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses a page's blocks to check, and completes them as src/test/manual/HOW.md describes. */
final class Examples {
  private static final Pattern SLOT = Pattern.compile("\\[\\[(.+?)]](?!])");
  private static final Pattern GAP = Pattern.compile("(?m)^\\s*(//|<!--)? ?\\.\\.\\. ?(-->)?$");
  private static final List<String> TESTED_FILES =
      Stream.of("examples", "defs/src/main", "integration/src/it")
          .flatMap(folder -> Stream.of(".xml", ".java").map(end -> Checkout.files(folder, end)))
          .flatMap(List::stream)
          .map(file -> withoutBlanks(Checkout.read(file)))
          .toList();

  private Examples() {}

  static List<Block> of(Page page, List<Block> setting) {
    List<Block> written =
        page.blocks().stream().filter(block -> block.isIn("xml") || block.isIn("java")).toList();
    List<Block> unframed = new ArrayList<>(written);
    List<Block> examples = new ArrayList<>();
    for (Block frame : setting) {
      Matcher slots = SLOT.matcher(frame.text());
      String text =
          slots.replaceAll(slot -> Matcher.quoteReplacement(take(unframed, slot.group(1))));
      examples.add(new Block("setting-" + frame.place(), frame.words(), text));
    }
    unframed.stream().filter(block -> !isExcerpt(block)).forEach(examples::add);
    return examples;
  }

  private static String take(List<Block> blocks, String start) {
    List<Block> fitting = blocks.stream().filter(block -> block.text().startsWith(start)).toList();
    assertThat(fitting).as("blocks of the page for the slot [[%s]]", start).isNotEmpty();
    blocks.remove(fitting.get(0));
    return fitting.get(0).text();
  }

  private static boolean isExcerpt(Block block) {
    List<String> parts = GAP.splitAsStream(block.text()).map(Examples::withoutBlanks).toList();
    return TESTED_FILES.stream().anyMatch(file -> parts.stream().allMatch(file::contains));
  }

  private static String withoutBlanks(String text) {
    return text.replaceAll("\\s+", "");
  }
}
