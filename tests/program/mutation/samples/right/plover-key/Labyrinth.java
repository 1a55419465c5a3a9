import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.Scanner;

public class Labyrinth {
  private ArrayList<StringBuilder> lines;
  private Square start;

  public Labyrinth(String path) throws FileNotFoundException {
    Scanner file = new Scanner(new File(path));
    //~ never-opened: new File(path) => path
    int rowCount = file.nextInt();
    //~ rows-cols-exchanged: rowCount => colCount
    int colCount = file.nextInt();
    //~ rows-cols-exchanged: colCount => rowCount
    file.nextLine();
    //~ no-next-line: =>
    lines = new ArrayList<>();
    //~ hidden-field: lines => ArrayList<StringBuilder> lines
    while (lines.size() < rowCount) {
    //~ row-lost: rowCount => rowCount - 1
      String text = file.nextLine();
      //~ blanks-dropped: nextLine => next
      lines.add(new StringBuilder(text));
      if (text.contains("H")) {
      //~ start-not-found: contains => equals
        start = new Square(lines.size() - 1, text.indexOf("H"));
        //~ start-off-by-one: lines.size() - 1 => lines.size()
        //~ start-transposed: lines.size() - 1, text.indexOf("H") => text.indexOf("H"), lines.size() - 1
      }
    }
  }

  public Square getStart() {
    return start;
  }

  public char look(Square s) {
    return lines.get(s.row).charAt(s.col);
  }

  public void put(Square s, char symbol) {
    StringBuilder line = lines.get(s.row);
    //~ crumb-on-copy: lines.get(s.row) => new StringBuilder(lines.get(s.row))
    line.setCharAt(s.col, symbol);
  }

  public boolean isFree(Square s) {
    return look(s) != '#' && look(s) != '.';
    //~ only-blanks: != '#' && look(s) != '.' => == ' '
    //~ always-true: && => ||
    //~ into-hedges: look(s) != '#' && look => look
  }

  @Override
  public String toString() {
    String picture = "";
    for (StringBuilder line : lines) {
      picture += line + "\n";
    }
    return picture;
  }
}
