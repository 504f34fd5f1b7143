/** One reader and one writer for each file format, listed in {@link Format}. */
package dev.referent.formats.internal;
