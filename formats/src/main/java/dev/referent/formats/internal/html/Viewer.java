package dev.referent.formats.internal.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Objects;

/** The styles, scripts and controls that show a result, in a saved page and in the server's. */
public final class Viewer {
  private Viewer() {}

  /**
   * A page up to its title. Only its own script can run, whatever else gets into the page.
   *
   * @param ownScript shares a scope with the viewer's
   * @param connects whether the page may call the server that it came from
   */
  public static String head(String ownStyles, String ownScript, boolean connects) {
    String script =
        resources(Viewer.class, "trail.js", "bar.js", "choosing.js", "entities.js") + ownScript;
    return resources(Viewer.class, "head.html")
        + "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
        + (connects ? "connect-src 'self'; " : "")
        + "base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; script-src 'sha256-"
        + digest(script)
        + "'\">\n<style>\n"
        + resources(Viewer.class, "base.css", "text.css", "entities.css", "charts.css", "bar.css")
        + ownStyles
        + "</style>\n<script type=\"module\">"
        + script
        + "</script>\n";
  }

  /** Once in a page, however many documents it has. */
  public static String controls() {
    return resources(Viewer.class, "controls.html");
  }

  /** Joins files that lie beside a class, with the line ends that a browser takes a digest of. */
  public static String resources(Class<?> owner, String... names) {
    StringBuilder joined = new StringBuilder();
    for (String name : names) {
      try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
        joined.append(new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n"));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return joined.toString();
  }

  private static String digest(String script) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
