import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

// Maze project: everything is static and the squares are one-letter strings.
public class HedgeMaze
{
    static final String[] LETTERS = {"N", "S", "E", "W"};
    //~ other-order: "N", "S", "E", "W" => "N", "E", "S", "W"
    //~ wrong-letter: "E", "W" => "W", "E"
    static final int[] DOWN = {-1, 1, 0, 0};
    //~ other-order: -1, 1, 0, 0 => -1, 0, 1, 0
    static final int[] ACROSS = {0, 0, 1, -1};
    //~ other-order: 0, 0, 1, -1 => 0, 1, 0, -1

    static String route = "";
    static int count = 0;

    public static void main(String[] args) throws FileNotFoundException
    {
        Scanner console = new Scanner(System.in);
        System.out.println("Enter the name of the maze file:");
        String name = console.next();
        String[][] board = readBoard(name);
        show(board);

        int[] start = locate(board, "H");
        boolean won = explore(board, start[0], start[1], "");
        //~ start-off-by-one: start[0], start[1] => start[0] - 1, start[1] - 1
        if (won)
        {
            System.out.println("Route to the cup: " + route);
            System.out.println("Length: " + route.length());
        }
        else
        {
            System.out.println("No route to the cup was found.");
        }
        System.out.println("Recursive calls: " + count);
        show(board);
    }

    public static String[][] readBoard(String name) throws FileNotFoundException
    {
        Scanner input = new Scanner(new File(name));
        //~ never-opened: new File(name) => name
        int height = input.nextInt();
        int width = input.nextInt();
        input.nextLine();
        //~ no-next-line: =>
        String[][] board = new String[height][width];
        //~ rows-cols-exchanged: [height][width] => [width][height]
        int y = 0;
        while (y < height && input.hasNextLine())
        {
            String text = input.nextLine();
            for (int x = 0; x < text.length(); x++)
            {
                board[y][x] = text.substring(x, x + 1);
            }
            y++;
        }
        input.close();
        return board;
    }

    public static void show(String[][] board)
    {
        for (String[] line : board)
        {
            System.out.println(String.join("", line));
        }
    }

    public static int[] locate(String[][] board, String wanted)
    {
        for (int y = 0; y < board.length; y++)
        {
            for (int x = 0; x < board[y].length; x++)
            {
                if (board[y][x].equals(wanted))
                //~ start-not-found: .equals(wanted) => .equals("wanted")
                {
                    return new int[] {y, x};
                    //~ start-transposed: {y, x} => {x, y}
                }
            }
        }
        return new int[] {-1, -1};
    }

    public static boolean blocked(String square)
    {
        return square.equals("#") || square.equals(".");
        //~ only-blanks: square.equals("#") || square.equals(".") => !square.equals(" ")
        //~ always-true: || => &&
        //~ into-hedges: square.equals("#") || square => square
        //~ string-identity.2: square.equals("#") => square == "#"
    }

    // soFar holds the letters of the walk from Harry to this square
    public static boolean explore(String[][] board, int y, int x, String soFar)
    {
        count++;
        //~ counter-misplaced: =>
        System.out.println("Visiting (" + y + ", " + x + ")"); // trace
        String here = board[y][x];
        //~ crumb-on-cup: String here = board[y][x]; => board[y][x] = "."; String here = board[y][x];
        if (here.equals("C"))
        //~ string-identity: here.equals("C") => here == "C"
        {
            route = soFar;
            //~ hidden-field: route => String route
            //~ c-kept: soFar => soFar + here
            return true;
        }
        board[y][x] = ".";
        //~ crumb-on-cup: =>
        //~ no-crumb: board[y][x] => here
        for (int d = 0; d < 4; d++)
        {
            int nextY = y + DOWN[d];
            //~ changed-parameter: y + DOWN[d] => y += DOWN[d]
            int nextX = x + ACROSS[d];
            //~ changed-parameter: x + ACROSS[d] => x += ACROSS[d]
            if (blocked(board[nextY][nextX]))
            //~ other-neighbour: [nextY][nextX] => [nextY][x]
            {
                continue;
            }
            String longer = soFar + LETTERS[d];
            //~ reversed: soFar + LETTERS[d] => LETTERS[d] + soFar
            //~ rest-dropped: soFar + LETTERS[d] => LETTERS[d]
            //~ length-leaks: String longer = soFar + LETTERS[d] => soFar += LETTERS[d]
            //~ counter-misplaced: String longer => count++; String longer
            boolean found = explore(board, nextY, nextX, longer);
            //~ length-leaks: longer => soFar
            //~ answer-ignored: boolean found = explore => boolean found = false; explore
            if (found)
            //~ first-failure: =>
            {
                return true;
                //~ first-failure: true => found
            }
        }
        board[y][x] = " ";
        //~ crumb-left: " " => "."
        return false;
    }
}
