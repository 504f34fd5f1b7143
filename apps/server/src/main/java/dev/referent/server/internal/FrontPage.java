package dev.referent.server.internal;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.Options;
import dev.referent.Resolver;
import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.html.Viewer;
import java.util.List;
import java.util.Map;

/** The page to try the server on: a form, and the viewer of a saved page. */
final class FrontPage {
  private FrontPage() {}

  /** The page offers only what this server has a model for. */
  static Reply of(Resolver resolver, Options defaults, Limits limits) {
    ObjectNode offer = JsonNodeFactory.instance.objectNode().put("bodyBytes", limits.bodyBytes());
    Map.of(
            "", defaults,
            "neural base", defaults.withEngine("neural").withSize("base"),
            "neural small", defaults.withEngine("neural").withSize("small"),
            "pairwise", defaults.withEngine("pairwise"),
            "clustering", defaults.withEngine("clustering"))
        .forEach(
            (engine, options) ->
                schemes(resolver, options)
                    .forEach(offer.withObjectProperty("schemes").withArrayProperty(engine)::add));
    return Reply.of(
        Format.HTML.mediaType(),
        Viewer.head(
                files("page/form.css"),
                files(
                    "page/request.js",
                    "page/settings.js",
                    "page/opening.js",
                    "page/saving.js",
                    "page/draft.js",
                    "page/examples.js",
                    "page/form.js"),
                true)
            + "<meta name=\"offer\" content=\""
            + Printable.inMarkup(offer.toString())
            + "\">\n"
            + files("page/form.html").replace("<!-- The viewer's controls -->", Viewer.controls()));
  }

  private static List<String> schemes(Resolver resolver, Options options) {
    try {
      return resolver.schemes(options);
    } catch (IllegalArgumentException | UsageException noSuchModel) {
      return List.of();
    }
  }

  private static String files(String... names) {
    return Viewer.resources(FrontPage.class, names);
  }
}
