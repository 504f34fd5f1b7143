/** What a language tells the engines of a document. It knows no word of any language. */
package dev.referent.core.internal.analysis;
