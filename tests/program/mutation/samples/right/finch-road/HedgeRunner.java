import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.util.Scanner;

public class HedgeRunner
{
    static int[] rowChange = {-1, 1, 0, 0};
    //~ other-order: {-1, 1, 0, 0} => {-1, 0, 1, 0}
    static int[] colChange = {0, 0, 1, -1};
    //~ other-order: {0, 0, 1, -1} => {0, 1, 0, -1}
    static String[] compass = {"N", "S", "E", "W"};
    //~ other-order: "S", "E" => "E", "S"
    //~ wrong-letter: "E", "W" => "W", "E"

    static String[][] board;
    static String directions = "";
    static int moves = 0;
    static int tries = 0;

    public static void main(String[] args) throws IOException
    {
        Scanner in = new Scanner(System.in);
        System.out.println("Enter the name of the maze:");
        readBoard(in.next());
        showBoard();

        int[] harry = locate("H");
        //~ start-not-found: "H" => "S"
        boolean escaped = explore(harry[0], harry[1]);
        if (escaped)
        {
            System.out.println("Route to the cup: " + directions);
            System.out.println("That takes " + moves + " moves");
        }
        else
        {
            System.out.println("No route to the cup was found");
        }
        System.out.println("explore was called " + tries + " times");
        showBoard();
    }

    static void readBoard(String name) throws IOException
    {
        BufferedReader reader = new BufferedReader(new FileReader(name));
        String[] size = reader.readLine().trim().split(" ");
        int rows = Integer.parseInt(size[0]);
        //~ rows-cols-exchanged: size[0] => size[1]
        int cols = Integer.parseInt(size[1]);
        //~ rows-cols-exchanged: size[1] => size[0]
        board = new String[rows][cols];
        //~ hidden-field: board => String[][] board
        for (int i = 0; i < rows; i++)
        //~ row-lost: i = 0 => i = 1
        {
            String text = reader.readLine();
            for (int j = 0; j < cols; j++)
            {
                board[i][j] = text.substring(j, j + 1);
            }
        }
        reader.close();
    }

    static void showBoard()
    {
        for (String[] line : board)
        {
            System.out.println(String.join("", line));
        }
    }

    static int[] locate(String symbol)
    {
        int[] place = new int[2];
        for (int i = 0; i < board.length; i++)
        {
            for (int j = 0; j < board[i].length; j++)
            {
                if (symbol.equals(board[i][j]))
                {
                    place[0] = i;
                    //~ start-transposed: = i => = j
                    //~ start-off-by-one: = i => = i + 1
                    place[1] = j;
                    //~ start-transposed: = j => = i
                }
            }
        }
        return place;
    }

    static boolean explore(int y, int x)
    {
        tries += 1;
        //~ counter-misplaced: =>
        System.out.println("Visiting row " + y + ", column " + x); // trace
        if (board[y][x].equals("C"))
        //~ string-identity: board[y][x].equals("C") => board[y][x] == "C"
        //~ crumb-on-cup: if ( => board[y][x] = "."; if (
        {
            return true;
        }
        board[y][x] = ".";
        //~ no-crumb: =>
        //~ crumb-on-cup: =>
        for (int d = 0; d < 4; d++)
        {
            int newY = y + rowChange[d];
            //~ changed-parameter: int newY = y + => y = y +
            int newX = x + colChange[d];
            //~ changed-parameter: int newX = x + => x = x +
            String ahead = board[newY][newX];
            //~ changed-parameter: [newY][newX] => [y][x]
            if (ahead.equals("#") || ahead.equals("."))
            //~ only-blanks: ahead.equals("#") || ahead.equals(".") => !ahead.equals(" ")
            //~ always-true: || => &&
            //~ into-hedges: ahead.equals("#") || ahead => ahead
            //~ string-identity.2: ahead.equals("#") => ahead == "#"
            {
                continue;
            }
            moves++;
            //~ counter-misplaced: moves++; => moves++; tries += 1;
            if (explore(newY, newX))
            //~ changed-parameter: newY, newX => y, x
            //~ other-neighbour: newY, newX => newY, x
            {
                // the letters get added on the way back out
                directions = compass[d] + directions;
                //~ reversed: compass[d] + directions => directions + compass[d]
                //~ rest-dropped: compass[d] + directions => compass[d]
                return true;
                //~ answer-ignored: =>
            }
            moves--;
            //~ length-leaks: =>
            //~ first-failure: moves--; => return false;
        }
        board[y][x] = " ";
        //~ crumb-left: " " => "."
        return false;
    }
}
