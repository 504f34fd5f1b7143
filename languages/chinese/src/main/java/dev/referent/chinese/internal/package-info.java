/** Chinese in either script: words, names, syntax, phrases, quotations and likeness of phrases. */
package dev.referent.chinese.internal;
