/**
 * What TeaVM needs to compile the judge for the web package. None of it is in the jar.
 *
 * <p>{@link sudoku.web.Inquiry} is the way in. {@code jdk} has the classes of the JDK that TeaVM
 * lacks, and {@code patches} the methods that it lacks, gets wrong or makes too large. {@code
 * compiler} runs inside TeaVM, and puts both in place.
 */
package sudoku.web;
