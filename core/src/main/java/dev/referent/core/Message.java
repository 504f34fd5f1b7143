package dev.referent.core;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One message of a chat, as chat APIs have them. Immutable. */
public final class Message {
  private final String role;
  private final String content;
  private final @Nullable String name;

  private Message(String role, String content, @Nullable String name) {
    this.role = Objects.requireNonNull(role, "role");
    this.content = Objects.requireNonNull(content, "content");
    this.name = name;
  }

  /** The role, such as {@code user}, is the speaker unless the message has a name. */
  public static Message of(String role, String content) {
    return new Message(role, content, null);
  }

  /** Tells apart the speakers that share a role. */
  public Message withName(String name) {
    return new Message(role, content, Objects.requireNonNull(name, "name"));
  }

  public Message withContent(String content) {
    return new Message(role, content, name);
  }

  public String role() {
    return role;
  }

  public String content() {
    return content;
  }

  public Optional<String> name() {
    return Optional.ofNullable(name);
  }

  String speaker() {
    return name == null || name.isBlank() ? role : name;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Message that
        && role.equals(that.role)
        && content.equals(that.content)
        && Objects.equals(name, that.name);
  }

  @Override
  public int hashCode() {
    return Objects.hash(role, content, name);
  }

  @Override
  public String toString() {
    return speaker() + ": " + content;
  }
}
