/**
 * Java's regular expressions, run by JavaScript's. TeaVM has an engine of its own, but that is a
 * tenth of the judge's size, and it fails to match {@code (a{2}){3}} and the like.
 */
package sudoku.web.jdk.util.regex;
