import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.util.ArrayList;

public class Garden {
  private ArrayList<StringBuilder> lines;

  public Garden(String fileName) throws IOException {
    lines = new ArrayList<>();
    //~ hidden-field: lines => ArrayList<StringBuilder> lines
    BufferedReader reader = new BufferedReader(new FileReader(fileName));
    String[] size = reader.readLine().trim().split(" ");
    int howMany = Integer.parseInt(size[0]);
    //~ rows-cols-exchanged: size[0] => size[1]
    for (int i = 0; i < howMany; i++) {
    //~ row-lost: i = 0 => i = 1
      String text = reader.readLine();
      lines.add(new StringBuilder(text));
    }
    reader.close();
  }

  public char get(Spot s) {
    return lines.get(s.row).charAt(s.col);
  }

  public void put(Spot s, char symbol) {
    StringBuilder line = lines.get(s.row);
    //~ crumb-on-copy: lines.get(s.row) => new StringBuilder(lines.get(s.row))
    line.setCharAt(s.col, symbol);
  }

  public boolean isOpen(Spot s) {
    char symbol = get(s);
    return symbol == ' ' || symbol == 'C';
    //~ only-blanks: ' ' || symbol == 'C' => ' '
    //~ always-true: symbol == ' ' || symbol == 'C' => symbol != '#' || symbol != '.'
    //~ into-hedges: symbol == ' ' || symbol == 'C' => symbol != '.'
  }

  public Spot findHarry() {
    Spot harry = null;
    for (int i = 0; i < lines.size(); i++) {
      int where = lines.get(i).indexOf("H");
      //~ start-not-found: get(i) => get(0)
      if (where != -1) {
        harry = new Spot(i, where);
        //~ start-transposed: i, where => where, i
        //~ start-off-by-one: i, where => i, where - 1
      }
    }
    return harry;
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
