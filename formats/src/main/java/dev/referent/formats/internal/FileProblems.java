package dev.referent.formats.internal;

import dev.referent.core.ReferentException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Words an I/O failure for people. */
public final class FileProblems {
  private FileProblems() {}

  public static ReferentException of(Object file, IOException e) {
    return new ReferentException(file + ": " + cause(e), e);
  }

  public static String cause(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException exists) {
      return exists.getFile() + " is not a folder";
    }
    String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
    return reason == null ? e.toString() : reason;
  }

  /** Whether it is there but is no regular file. Opening a pipe waits for its other end. */
  public static boolean isSpecial(Path path) {
    return Files.exists(path) && !Files.isRegularFile(path);
  }
}
