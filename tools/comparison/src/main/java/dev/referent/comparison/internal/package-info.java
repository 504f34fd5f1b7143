/** Runs CoreNLP beside Referent. It is built only on request, since CoreNLP is GPL. */
package dev.referent.comparison.internal;
