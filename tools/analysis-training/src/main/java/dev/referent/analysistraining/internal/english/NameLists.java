package dev.referent.analysistraining.internal.english;

import dev.referent.english.internal.lexicon.NameList;
import dev.referent.english.internal.lexicon.Spelling;
import dev.referent.learning.internal.lexicon.WordTable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads the lists of first names, surnames and places into one table. */
final class NameLists {
  private static final int LEAST_BIRTHS = 25;
  private static final int GENDER_MAJORITY = 4;

  private final Map<String, Integer> bits = new HashMap<>();

  private NameLists() {}

  static WordTable read(Path lists, Set<String> organizations) throws IOException {
    NameLists names = new NameLists();
    names.addFirstNames(lists);
    census(lists, "dist.all.last").forEach(name -> names.add(name, NameList.SURNAME));
    names.addPlaces(lists.resolve("cities/world-cities.csv"));
    organizations.forEach(name -> names.add(name, NameList.ORGANIZATION));
    Map<String, int[]> entries = new HashMap<>();
    names.bits.forEach((name, value) -> entries.put(name, new int[] {value}));
    return new WordTable(entries);
  }

  private void addFirstNames(Path lists) throws IOException {
    Map<String, int[]> births = new HashMap<>();
    for (String line : Files.readAllLines(lists.resolve("ssa/maxoccurbysex.txt"))) {
      String[] fields = line.split(",", -1);
      births
              .computeIfAbsent(fields[0].toLowerCase(Locale.ROOT), name -> new int[2])[
              fields[1].equals("M") ? 0 : 1] =
          Integer.parseInt(fields[2]);
    }
    for (String name : census(lists, "dist.male.first")) {
      births.computeIfAbsent(name, unused -> new int[2])[0] += LEAST_BIRTHS;
    }
    for (String name : census(lists, "dist.female.first")) {
      births.computeIfAbsent(name, unused -> new int[2])[1] += LEAST_BIRTHS;
    }
    births.forEach(
        (name, bySex) -> {
          if (bySex[0] + bySex[1] >= LEAST_BIRTHS) {
            add(name, NameList.FIRST_NAME);
            if (bySex[0] > GENDER_MAJORITY * bySex[1]) {
              add(name, NameList.MALE);
            } else if (bySex[1] > GENDER_MAJORITY * bySex[0]) {
              add(name, NameList.FEMALE);
            }
          }
        });
  }

  private void addPlaces(Path file) throws IOException {
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (CSVParser rows = CSVParser.parse(file, StandardCharsets.UTF_8, format)) {
      for (CSVRecord row : rows) {
        add(row.get("name"), NameList.CITY);
        add(row.get("subcountry"), NameList.REGION);
        add(row.get("country"), NameList.COUNTRY);
      }
    }
  }

  private static List<String> census(Path lists, String file) throws IOException {
    return Files.readAllLines(lists.resolve("census1990").resolve(file)).stream()
        .map(line -> line.substring(0, line.indexOf(' ')).toLowerCase(Locale.ROOT))
        .toList();
  }

  private void add(String name, NameList list) {
    if (!name.isBlank()) {
      bits.merge(Spelling.plain(name).toLowerCase(Locale.ROOT), list.bit(), (a, b) -> a | b);
    }
  }
}
