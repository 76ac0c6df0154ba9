package sudoku.links;

/** Something that a caller should know about an answer. Programs go by the code. */
public record Warning(String code, String message) {}
