import java.io.InputStream;
import java.util.Scanner;

public class Maze {
    private char[][] hedges;
    private int height;
    private int width;
    private int numCalls;

    public Maze(String filename) {
        numCalls = 0;
        loadMaze(filename);
        //~ never-opened: =>
    }

    private void loadMaze(String filename) {
        InputStream stream = Maze.class.getResourceAsStream(filename);
        Scanner scan = new Scanner(stream);
        height = scan.nextInt();
        //~ rows-cols-exchanged: height => width
        width = scan.nextInt();
        //~ rows-cols-exchanged: width => height
        scan.nextLine();
        //~ no-next-line: =>
        hedges = new char[height][width];
        //~ hidden-field: hedges => char[][] hedges
        for (int r = 0; r < height; r++) {
        //~ row-lost: r < height => r < height - 1
            String line = scan.nextLine();
            //~ blanks-dropped: nextLine() => next()
            for (int c = 0; c < line.length(); c++) {
                hedges[r][c] = line.charAt(c);
            }
        }
        scan.close();
    }

    public void printMaze() {
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                System.out.print(hedges[r][c]);
            }
            System.out.println();
        }
    }

    public void directionalSolve() {
        int harryRow = 0;
        int harryCol = 0;
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (hedges[r][c] == 'H') {
                //~ start-not-found: 'H' => 'h'
                    harryRow = r;
                    harryCol = c;
                    //~ start-off-by-one: = c; => = c - 1;
                }
            }
        }
        String answer = directionalSolve(harryRow, harryCol);
        //~ start-transposed: harryRow, harryCol => harryCol, harryRow
        //~ c-stripped: harryCol); => harryCol).replace("C", "");
        if (answer.endsWith("C")) {
        //~ string-identity: answer.endsWith("C") => answer.substring(answer.length() - 1) == "C"
            answer = answer.substring(0, answer.length() - 1);
            //~ c-kept: =>
            System.out.println("The solution is " + answer + " and has " + answer.length() + " steps.");
        } else {
            System.out.println("There is no solution to this maze.");
        }
        System.out.println("There were " + numCalls + " total calls.");
    }

    // Gives back the directions from this square to the cup, or X for a dead end.
    private String directionalSolve(int row, int col) {
        numCalls++;
        //~ counter-misplaced: =>
        System.out.println("Patronus has arrived at " + row + " " + col); // trace
        if (hedges[row][col] == 'C') {
            return "C";
        }
        hedges[row][col] = '.';
        //~ no-crumb: =>
        //~ counter-misplaced: hedges[row][col] = '.'; => hedges[row][col] = '.'; numCalls++;
        //~ no-start-crumb: hedges[row][col] = '.'; => if (hedges[row][col] != 'H') hedges[row][col] = '.';

        // north
        if (hedges[row - 1][col] != '#' && hedges[row - 1][col] != '.') {
        //~ always-true: && => ||
            String north = directionalSolve(row - 1, col);
            //~ changed-parameter: row - 1 => --row
            if (!north.equals("X")) {
                return "N" + north;
                //~ reversed: "N" + north => north.replace("C", "NC")
            }
        }
        // south
        if (hedges[row + 1][col] != '#' && hedges[row + 1][col] != '.') {
        //~ else-if: if ( => else if (
            String south = directionalSolve(row + 1, col);
            if (!south.equals("X")) {
                return "S" + south;
                //~ reversed: "S" + south => south.replace("C", "SC")
                //~ called-twice: + south => + directionalSolve(row + 1, col)
            }
        }
        // east
        if (hedges[row][col + 1] != '#' && hedges[row][col + 1] != '.') {
        //~ else-if: if ( => else if (
        //~ into-hedges: hedges[row][col + 1] != '#' && hedges => hedges
            String east = directionalSolve(row, col + 1);
            if (!east.equals("X")) {
                return "E" + east;
                //~ reversed: "E" + east => east.replace("C", "EC")
                //~ rest-dropped: + east => + "C"
            }
        }
        // west
        if (hedges[row][col - 1] != '#' && hedges[row][col - 1] != '.') {
        //~ else-if: if ( => else if (
        //~ only-blanks: != '#' && hedges[row][col - 1] != '.' => == ' '
            String west = directionalSolve(row, col - 1);
            //~ other-neighbour: col - 1 => col + 1
            if (!west.equals("X")) {
                return "W" + west;
                //~ reversed: "W" + west => west.replace("C", "WC")
                //~ wrong-letter: "W" => "E"
            }
        }

        hedges[row][col] = ' ';
        //~ crumb-left: =>
        return "X";
    }
}
