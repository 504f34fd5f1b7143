/** Answers HTTP requests with the resolver, within limits on their size, number and time. */
package dev.referent.server.internal;
