/** English: detection, sentences, tokens, syntax, phrases, names and quotations. */
package dev.referent.english.internal;
