/** The way in for a Java program: {@link dev.referent.Resolver} runs every step for a document. */
package dev.referent;
