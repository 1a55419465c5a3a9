import java.io.File;
import java.io.IOException;
import java.util.Scanner;

public class Garden {
    // in the same order as the values of Tile
    private static final String SYMBOLS = "# HC.";

    private Tile[][] tiles;
    private Spot harry;

    public Garden(String path) throws IOException {
        Scanner file = new Scanner(new File(path));
        //~ never-opened: new File(path) => path
        int numRows = file.nextInt();
        //~ rows-cols-exchanged: numRows => numCols
        int numCols = file.nextInt();
        //~ rows-cols-exchanged: numCols => numRows
        file.nextLine();
        //~ no-next-line: =>
        tiles = new Tile[numRows][numCols];
        //~ hidden-field: tiles = => Tile[][] tiles =
        int i = 0;
        while (i < numRows) {
        //~ row-lost: i < numRows => i < numRows - 1
            char[] letters = file.nextLine().toCharArray();
            for (int j = 0; j < letters.length; j++) {
                tiles[i][j] = Tile.values()[SYMBOLS.indexOf(letters[j])];
                if (tiles[i][j] == Tile.HARRY) {
                    harry = new Spot(i, j);
                    //~ start-transposed: (i, j) => (j, i)
                    //~ start-off-by-one: (i, j) => (i - 1, j)
                    //~ start-not-found: harry = => Spot harry =
                }
            }
            i++;
        }
        file.close();
    }

    public Spot getHarry() {
        return harry;
    }

    public Tile get(Spot s) {
        return tiles[s.row][s.col];
    }

    public void set(Spot s, Tile t) {
        tiles[s.row][s.col] = t;
    }

    public boolean blocked(Spot s) {
        return get(s) == Tile.HEDGE || get(s) == Tile.CRUMB;
        //~ always-true: || => &&
        //~ only-blanks: == Tile.HEDGE || get(s) == Tile.CRUMB => != Tile.GRASS
    }

    public String toString() {
        StringBuilder picture = new StringBuilder();
        for (Tile[] line : tiles) {
            for (Tile t : line) {
                picture.append(SYMBOLS.charAt(t.ordinal()));
            }
            picture.append("\n");
        }
        return picture.toString();
    }
}
