// Model-written: the answer that leads to the search is echoed alone, and could pass for a route.
import java.io.File;
import java.io.IOException;
import java.util.Scanner;

public class Garden {
    static char[][] grid;

    static String walk(int row, int col) {
        if (grid[row][col] == 'C') return "";
        grid[row][col] = '.';
        int[] down = {-1, 1, 0, 0};
        int[] across = {0, 0, 1, -1};
        for (int way = 0; way < 4; way++) {
            char ahead = grid[row + down[way]][col + across[way]];
            if (ahead == '#' || ahead == '.') continue;
            String rest = walk(row + down[way], col + across[way]);
            if (rest != null) return "NSEW".charAt(way) + rest;
        }
        grid[row][col] = ' ';
        return null;
    }

    public static void main(String[] args) throws IOException {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Which file?");
        Scanner file = new Scanner(new File(keyboard.nextLine()));
        grid = new char[file.nextInt()][file.nextInt()];
        file.nextLine();
        for (int row = 0; row < grid.length; row++) grid[row] = file.nextLine().toCharArray();
        System.out.println("Stop here? (Y/N)");
        if (!keyboard.nextLine().equals("N")) return;
        for (int row = 0; row < grid.length; row++) {
            int col = new String(grid[row]).indexOf('H');
            if (col < 0) continue;
            String route = walk(row, col);
            System.out.println(route == null ? "Harry cannot get to the cup." : "Harry goes " + route);
            return;
        }
    }
}
