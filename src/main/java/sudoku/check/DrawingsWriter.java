package sudoku.check;

import sudoku.json.JsonWriter;
import sudoku.links.Link;
import sudoku.links.drawings.Drawing;
import sudoku.links.drawings.Picture;
import sudoku.links.drawings.Shape;
import sudoku.links.drawings.Shape.Point;

/** Writes what a link's setter drew. */
final class DrawingsWriter {
  private DrawingsWriter() {}

  /** Adds {@code drawings} to an open object, and {@code drawingsOmitted} and {@code fog} if they apply. */
  static void write(JsonWriter out, Link link) {
    Picture picture = link.picture().get();
    out.name("drawings").beginArray();
    for (Drawing drawing : picture.drawings()) drawing(out, drawing);
    out.endArray();
    if (picture.omitted() > 0) out.member("drawingsOmitted", picture.omitted());
    if (link.hasFog()) out.member("fog", true);
  }

  private static void drawing(JsonWriter out, Drawing drawing) {
    shape(out.beginObject(), drawing.shape());
    if (!drawing.standsFor().isEmpty()) {
      out.name("standsFor").beginArray();
      for (Drawing.Subject subject : drawing.standsFor()) {
        out.beginObject().member("rule", subject.rule().id());
        out.member("index", subject.index()).endObject();
      }
      out.endArray();
    }
    out.endObject();
  }

  private static void shape(JsonWriter out, Shape shape) {
    if (shape instanceof Shape.Polyline line) line(out, line);
    else if (shape instanceof Shape.Text text) text(out, text);
    else if (shape instanceof Shape.Figure figure) figure(out, figure);
    else if (shape instanceof Shape.DashedCage cage) cage(out, cage);
    else if (shape instanceof Shape.Area area) area(out, area);
    else out.member("shape", "rule").member("color", ((Shape.UsualPicture) shape).color());
  }

  private static void line(JsonWriter out, Shape.Polyline line) {
    out.member("shape", "line").name("points").beginArray();
    for (Point point : line.points()) point(out, point);
    out.endArray().member("color", line.color()).member("width", line.width());
  }

  private static void text(JsonWriter out, Shape.Text text) {
    point(out.member("shape", "text").name("at"), text.at());
    out.member("text", text.text()).member("color", text.color()).member("outline", text.outline());
    out.member("size", text.size()).member("angle", text.angle());
  }

  private static void figure(JsonWriter out, Shape.Figure figure) {
    point(out.member("shape", JsonWriter.id(figure.form())).name("at"), figure.at());
    out.member("width", figure.width()).member("height", figure.height());
    out.member("angle", figure.angle()).member("fill", figure.fill());
    out.member("outline", figure.outline()).member("outlineWidth", figure.outlineWidth());
  }

  private static void cage(JsonWriter out, Shape.DashedCage cage) {
    ResultWriter.cells(out.member("shape", "cage").name("cells"), cage.cells());
    out.member("color", cage.color());
    out.member("text", cage.text()).member("textColor", cage.textColor());
  }

  private static void area(JsonWriter out, Shape.Area area) {
    ResultWriter.cells(out.member("shape", "area").name("cells"), area.cells());
    out.name("colors").beginArray();
    for (String color : area.colors()) out.value(color);
    out.endArray().member("inset", area.inset());
  }

  private static void point(JsonWriter out, Point point) {
    out.beginArray().value(point.x()).value(point.y()).endArray();
  }
}
