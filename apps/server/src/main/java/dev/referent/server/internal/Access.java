package dev.referent.server.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.referent.core.internal.engine.UsageException;
import dev.referent.formats.internal.document.Printable;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** Who may use the server. */
public final class Access {
  private static final Pattern LOCAL =
      Pattern.compile("(?i)(.+\\.)?localhost\\.?|127(\\.\\d{1,3}){3}|\\[[0:]+:0*1]");

  final String host;
  private final List<String> names;
  private final boolean loopback;
  private final @Nullable String token;

  /**
   * @param host the address to listen on
   * @param names what else clients call this server, such as the name of a proxy in front of it
   */
  public Access(String host, List<String> names, @Nullable String token) {
    this.host = host;
    this.names = List.copyOf(names);
    this.token = token;
    try {
      loopback = Stream.of(InetAddress.getAllByName(host)).allMatch(InetAddress::isLoopbackAddress);
    } catch (UnknownHostException e) {
      throw new UsageException("--host " + host + " is not an address", e);
    }
  }

  public boolean isLoopback() {
    return loopback;
  }

  /**
   * Any web page can make its visitor's browser call loopback, from its own origin or by pointing
   * its own name there. For that reason no name is looked up.
   */
  void requireOwn(String requestedHost, @Nullable String origin) {
    if (loopback || !names.isEmpty()) {
      requireOwn("Host", requestedHost, requestedHost);
      if (origin != null) {
        requireOwn("Origin", origin, origin.replaceAll("^https?://|:\\d{1,5}$", ""));
      }
    }
  }

  private void requireOwn(String header, String value, String name) {
    if (!LOCAL.matcher(name).matches()
        && !host.equalsIgnoreCase(name)
        && names.stream().noneMatch(name::equalsIgnoreCase)) {
      throw new Refusal(
          HttpStatus.FORBIDDEN_403,
          "the "
              + header
              + " "
              + Printable.quote(value)
              + " is not this machine; if it is yours, name it with --allow-host");
    }
  }

  /** CoreNLP's clients can only send the token as the password of basic authentication. */
  void requireToken(@Nullable String authorization) {
    String[] header = Objects.requireNonNullElse(authorization, "").split(" ", 2);
    String given =
        header.length < 2
            ? ""
            : header[0].equalsIgnoreCase("Bearer")
                ? header[1].strip()
                : header[0].equalsIgnoreCase("Basic") ? password(header[1]) : "";
    if (token != null && !MessageDigest.isEqual(token.getBytes(UTF_8), given.getBytes(UTF_8))) {
      throw new Refusal(
          HttpStatus.UNAUTHORIZED_401,
          "this server needs the header 'Authorization: Bearer TOKEN'");
    }
  }

  private static String password(String credentials) {
    try {
      String decoded = new String(Base64.getDecoder().decode(credentials.strip()), UTF_8);
      return decoded.substring(decoded.indexOf(':') + 1);
    } catch (IllegalArgumentException e) {
      return "";
    }
  }
}
