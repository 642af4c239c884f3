package dev.defsmith.core.xpath;

import dev.defsmith.core.xml.Element;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import javax.xml.transform.stream.StreamSource;
import net.sf.saxon.Configuration;
import net.sf.saxon.om.NodeInfo;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.XsltExecutable;

/** One of our own XSLT stylesheets. Mods supply none, as no bound is known for its work. */
public final class Stylesheet {
  private final Processor processor = new Processor(new Configuration());
  private final XsltExecutable executable;

  public Stylesheet(String xslt) {
    try {
      executable = processor.newXsltCompiler().compile(new StreamSource(new StringReader(xslt)));
    } catch (SaxonApiException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** Transforms a document that has the element as the one child of {@code <Defs>}. */
  public String apply(Element input) {
    Document document = new Document(List.of(input), element -> element);
    NodeInfo root =
        Saxon.open(processor.getUnderlyingConfiguration(), document, new Budget(Long.MAX_VALUE))
            .info()
            .getRootNode();
    StringWriter out = new StringWriter();
    try {
      executable.load30().applyTemplates(root, processor.newSerializer(out));
    } catch (SaxonApiException e) {
      throw new IllegalStateException(e);
    }
    return out.toString();
  }
}
