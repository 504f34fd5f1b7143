package dev.referent.examples.cast;

import dev.referent.Resolver;
import dev.referent.core.Entity;
import dev.referent.core.EntityType;
import dev.referent.core.Resolution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Lists the people in a text file, and prints the text with their pronouns replaced. */
public final class Cast {
  private Cast() {}

  public static void main(String[] arguments) throws IOException {
    try (Resolver resolver = Resolver.create()) {
      Resolution result = resolver.resolve(Files.readString(Path.of(arguments[0])));
      for (Entity entity : result.entities()) {
        if (entity.type() == EntityType.PERSON) {
          System.out.println(entity.name() + ": " + entity.mentions().size() + " mentions");
        }
      }
      System.out.println(resolver.rewrite(result).text());
    }
  }
}
