import java.io.InputStream;
import java.util.Scanner;

/**
 * A hedge maze that the patronus can search.
 */
public class Maze {
    private char[][] grid;
    private int numRows;
    private int numCols;
    private int totalCalls = 0;

    public void loadMaze(String filename) {
        InputStream stream = Maze.class.getResourceAsStream(filename);
        Scanner scan = new Scanner(stream);
        //~ never-opened: (stream) => (filename)
        numRows = scan.nextInt();
        //~ rows-cols-exchanged: numRows => numCols
        //~ hidden-field.2: numRows => int numRows
        numCols = scan.nextInt();
        //~ rows-cols-exchanged: numCols => numRows
        scan.nextLine();
        //~ no-next-line: =>
        grid = new char[numRows][numCols];
        //~ hidden-field: grid => char[][] grid
        for (int r = 0; r < numRows; r++) {
        //~ row-lost: r < numRows => r < numRows - 1
            String line = scan.nextLine();
            //~ blanks-dropped: nextLine() => next()
            for (int c = 0; c < numCols; c++) {
                grid[r][c] = line.charAt(c);
            }
        }
        scan.close();
    }

    public void printMaze() {
        for (int r = 0; r < numRows; r++) {
            for (int c = 0; c < numCols; c++) {
                System.out.print(grid[r][c]);
            }
            System.out.println();
        }
    }

    // Finds Harry and starts the recursion from his square.
    public void directionalSolve() {
        int harryRow = 0;
        int harryCol = 0;
        for (int r = 0; r < numRows; r++) {
            for (int c = 0; c < numCols; c++) {
                if (grid[r][c] == 'H') {
                //~ start-not-found: 'H' => 'h'
                    harryRow = r;
                    //~ start-off-by-one: = r => = r + 1
                    harryCol = c;
                }
            }
        }
        String answer = directionalSolve(harryRow, harryCol);
        //~ start-transposed: harryRow, harryCol => harryCol, harryRow
        if (answer.equals("X")) {
            System.out.println("There is no solution to this maze.");
        } else {
            answer = answer.substring(0, answer.length() - 1);
            //~ c-kept: =>
            System.out.println("The solution is " + answer + " and has " + answer.length() + " steps.");
        }
        System.out.println("There were " + totalCalls + " total calls.");
    }

    private String directionalSolve(int row, int col) {
        totalCalls++;
        //~ counter-misplaced: =>
        System.out.println("Patronus has arrived at " + row + " " + col); // trace
        if (grid[row][col] == 'C') {
            return "C";
        }
        grid[row][col] = '.';
        //~ no-crumb: =>
        //~ counter-misplaced: '.'; => '.'; totalCalls++;
        //~ no-start-crumb: grid[row][col] = => if (grid[row][col] == ' ') grid[row][col] =

        if (grid[row - 1][col] != '#' && grid[row - 1][col] != '.') {
        //~ always-true: && => ||
            String north = directionalSolve(row - 1, col);
            //~ changed-parameter: row - 1 => --row
            if (!north.equals("X")) {
                return "N" + north;
                //~ reversed: "N" + north => north + "N"
            }
        }
        if (grid[row + 1][col] != '#' && grid[row + 1][col] != '.') {
        //~ else-if: if => else if
            String south = directionalSolve(row + 1, col);
            if (!south.equals("X")) {
                return "S" + south;
                //~ reversed: "S" + south => south + "S"
                //~ called-twice: + south => + directionalSolve(row + 1, col)
            }
        }
        if (grid[row][col + 1] != '#' && grid[row][col + 1] != '.') {
        //~ else-if: if => else if
        //~ into-hedges: grid[row][col + 1] != '#' && grid => grid
            String east = directionalSolve(row, col + 1);
            if (!east.equals("X")) {
            //~ answer-ignored: =>
                return "E" + east;
                //~ reversed: "E" + east => east + "E"
                //~ rest-dropped: "E" + east => "E"
            }
            //~ answer-ignored: =>
        }
        if (grid[row][col - 1] != '#' && grid[row][col - 1] != '.') {
        //~ else-if: if => else if
        //~ only-blanks: != '#' && grid[row][col - 1] != '.' => == ' '
            String west = directionalSolve(row, col - 1);
            //~ other-neighbour: col - 1 => col + 1
            if (!west.equals("X")) {
                return "W" + west;
                //~ reversed: "W" + west => west + "W"
                //~ wrong-letter: "W" => "E"
            }
        }

        grid[row][col] = ' ';
        //~ crumb-left: =>
        return "X";
    }
}
