import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class HedgeMaze {
    private char[][] squares;
    private int height;
    private int width;
    private int calls;

    public void load(String name) throws FileNotFoundException {
        Scanner in = new Scanner(new File(name));
        height = in.nextInt();
        //~ hidden-field: height = => int height =
        width = in.nextInt();
        in.nextLine();
        //~ no-next-line: =>
        squares = new char[height][width];
        //~ rows-cols-exchanged: [height][width] => [width][height]
        for (int r = 0; r < height; r++) {
            String text = in.nextLine();
            //~ blanks-dropped: in.nextLine() => in.next()
            for (int c = 0; c < width; c++) {
                squares[r][c] = text.charAt(c);
            }
        }
        in.close();
    }

    public void show() {
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                System.out.print(squares[r][c]);
            }
            System.out.println();
        }
    }

    public int getCalls() {
        return calls;
    }

    // Looks for Harry and starts the recursion on his square.
    public String findRoute() {
        int harryRow = 0;
        int harryCol = 0;
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (squares[r][c] == 'H') {
                //~ start-not-found: 'H' => 'h'
                    harryRow = r;
                    harryCol = c;
                }
            }
        }
        calls = 0;
        return findRoute(harryRow, harryCol);
        //~ start-transposed: harryRow, harryCol => harryCol, harryRow
    }

    private boolean isFree(int r, int c) {
        return squares[r][c] == ' ' || squares[r][c] == 'C';
        //~ only-blanks: ' ' || squares[r][c] == 'C'; => ' ';
    }

    // Gives the directions followed by C, or X from a dead end.
    private String findRoute(int r, int c) {
        calls++;
        //~ counter-misplaced: =>
        System.out.println("Stepping onto row " + r + ", column " + c); // trace
        if (squares[r][c] == 'C') {
            return "C";
        }
        //~ counter-misplaced: } => } calls++;
        squares[r][c] = '.';
        //~ no-crumb: =>
        //~ no-start-crumb: squares[r][c] = '.'; => if (squares[r][c] == ' ') squares[r][c] = '.';

        if (isFree(r - 1, c)) {
            String north = findRoute(r - 1, c);
            if (!north.equals("X")) {
            //~ first-failure: !north.equals("X") => north != null
                return "N" + north;
                //~ called-twice: + north => + findRoute(r - 1, c)
            }
        }
        if (isFree(r + 1, c)) {
        //~ else-if: if ( => else if (
            String south = findRoute(r + 1, c);
            //~ changed-parameter: r + 1 => ++r
            if (!south.equals("X")) {
                return "S" + south;
                //~ rest-dropped: "S" + south => "SC"
            }
        }
        if (isFree(r, c + 1)) {
        //~ else-if: if ( => else if (
            String east = findRoute(r, c + 1);
            if (!east.equals("X")) {
            //~ always-true: !east.equals("X") => !east.equals('X')
                return "E" + east;
                //~ reversed: "E" + east => east + "E"
            }
        }
        if (isFree(r, c - 1)) {
        //~ else-if: if ( => else if (
            String west = findRoute(r, c - 1);
            //~ other-neighbour: c - 1 => c + 1
            if (!west.equals("X")) {
                return "W" + west;
                //~ wrong-letter: "W" => "E"
                //~ answer-ignored: =>
            }
        }

        squares[r][c] = ' ';
        //~ crumb-left: =>
        System.out.println("Dead end, leaving " + r + "/" + c); // trace
        return "X";
    }
}
