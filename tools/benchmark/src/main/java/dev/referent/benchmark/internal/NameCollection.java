package dev.referent.benchmark.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Prints invented results for {@code link} to read, with ten names to a document. Arguments: the
 * number of names, and a shape: {@code usual}, {@code distinct} or {@code one-surname}.
 */
public final class NameCollection {
  private static final int NAMES_A_DOCUMENT = 10;
  private static final int WORDS_BETWEEN = 8;
  private static final int VOCABULARY = 100_000;
  private static final String SYLLABLES = "badefigokulamenipurasetivozu";

  private NameCollection() {}

  public static void main(String[] arguments) {
    int names = Integer.parseInt(arguments[0]);
    String shape = arguments[1];
    Random random = new Random(1);
    for (int first = 0; first < names; first += NAMES_A_DOCUMENT) {
      StringBuilder text = new StringBuilder();
      List<String> entities = new ArrayList<>();
      for (int id = 0; id < NAMES_A_DOCUMENT; id++) {
        int number = shape.equals("distinct") ? first + id : skewed(random, names);
        boolean person = shape.equals("one-surname") || number % 2 == 0;
        String surname = shape.equals("one-surname") ? "Smith" : capitalized(number / 4);
        boolean brief = !shape.equals("distinct") && random.nextInt(3) == 0;
        String name =
            person
                ? (brief ? "" : capitalized(number % 5000) + " ") + surname
                : capitalized(number) + (brief ? "" : " Corporation");
        entities.add(
            String.format(
                Locale.ROOT,
                "{\"id\":%d,\"name\":\"%s\",\"type\":\"%s\",\"mentions\":[{\"start\":%d,\"end\":%d,\"kind\":\"name\"}]}",
                id,
                name,
                person ? "person" : "organization",
                text.length(),
                text.length() + name.length()));
        text.append(name);
        for (int i = 0; i < WORDS_BETWEEN; i++) {
          text.append(' ').append(word(skewed(random, VOCABULARY)));
        }
        text.append(". ");
      }
      System.out.println(
          "{\"doc_key\":\""
              + first
              + "\",\"text\":\""
              + text
              + "\",\"lang\":\"en\",\"offset_unit\":\"code_point\",\"entities\":["
              + String.join(",", entities)
              + "]}");
    }
  }

  /** By Zipf's law. */
  private static int skewed(Random random, int most) {
    return (int) Math.pow(most, random.nextDouble());
  }

  private static String capitalized(int number) {
    String word = word(number);
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  private static String word(int number) {
    int base = SYLLABLES.length() / 2;
    StringBuilder word = new StringBuilder();
    for (int left = number + base; left > 0; left /= base) {
      word.append(SYLLABLES, left % base * 2, left % base * 2 + 2);
    }
    return word.toString();
  }
}
