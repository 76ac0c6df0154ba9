package sudoku.links.drawings;

import java.util.List;

/**
 * All that a setter drew.
 *
 * @param drawings bottom first
 * @param omitted how many more were damaged or past a limit
 */
public record Picture(List<Drawing> drawings, int omitted) {}
