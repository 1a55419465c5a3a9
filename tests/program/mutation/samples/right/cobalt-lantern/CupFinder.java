import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Scanner;

public class CupFinder {
    static final int[] DOWN = {-1, 1, 0, 0};
    //~ other-order: {-1, 1, 0, 0} => {-1, 0, 1, 0}
    static final int[] ACROSS = {0, 0, 1, -1};
    //~ other-order: {0, 0, 1, -1} => {0, 1, 0, -1}
    static final String[] NAMES = {"N", "S", "E", "W"};
    //~ other-order: "S", "E" => "E", "S"
    //~ wrong-letter: "E", "W" => "W", "E"

    static int timesCalled = 0;

    public static void main(String[] args) throws IOException {
        Scanner console = new Scanner(System.in);
        System.out.println("Type the name of the maze file:");
        String fileName = console.next();

        ArrayList<String> lines = readLines(fileName);
        display(lines);

        int startY = -1;
        int startX = -1;
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).contains("H")) {
                startY = i;
                //~ start-transposed: startY => startX
                startX = lines.get(i).indexOf("H");
                //~ start-transposed: startX => startY
                //~ start-off-by-one: indexOf("H") => indexOf("H") + 1
            }
        }

        String moves = explore(lines, startY, startX);
        if (moves.endsWith("C")) {
            moves = moves.replace("C", "");
            //~ c-kept: moves = moves.replace => moves.replace
            System.out.println("Route: " + moves);
            System.out.println("Length: " + moves.length() + " steps");
        } else {
            System.out.println("Sorry, no route exists in this maze.");
        }
        System.out.println("Work done: " + timesCalled + " total calls");
    }

    static ArrayList<String> readLines(String fileName) throws IOException {
        BufferedReader reader = new BufferedReader(new FileReader(fileName));
        String[] sizes = reader.readLine().trim().split(" ");
        int count = Integer.parseInt(sizes[0]);
        //~ rows-cols-exchanged: sizes[0] => sizes[1]
        ArrayList<String> lines = new ArrayList<>();
        for (int i = 0; i < count; i++) {
        //~ row-lost: i = 0 => i = 1
            String line = reader.readLine();
            lines.add(line);
            //~ blanks-dropped: add(line) => add(line.replace(" ", ""))
        }
        reader.close();
        return lines;
    }

    static void display(ArrayList<String> lines) {
        for (String line : lines) {
            System.out.println(line);
        }
    }

    // the one-letter string at a position
    static String look(ArrayList<String> lines, int y, int x) {
        return lines.get(y).substring(x, x + 1);
    }

    // strings cannot be changed, so build a new one and swap it in
    static void put(ArrayList<String> lines, int y, int x, String symbol) {
        String old = lines.get(y);
        String changed = old.substring(0, x) + symbol + old.substring(x + 1);
        lines.set(y, changed);
        //~ crumb-on-copy: lines.set(y, changed); => old = changed;
    }

    static String explore(ArrayList<String> lines, int y, int x) {
        timesCalled++;
        //~ counter-misplaced: =>
        System.out.printf("-> [%d][%d]%n", y, x); // trace
        if (look(lines, y, x).equals("C")) {
        //~ string-identity: .equals("C") => == "C"
        //~ crumb-on-cup: if (look => put(lines, y, x, "."); if (look
            return "C";
            //~ c-stripped: "C" => ""
        }
        put(lines, y, x, ".");
        //~ crumb-on-cup: =>
        //~ no-crumb: =>

        for (int d = 0; d < 4; d++) {
        //~ bound: d < 4 => d < 3
            int nextY = y + DOWN[d];
            //~ changed-parameter: y + DOWN[d] => y += DOWN[d]
            int nextX = x + ACROSS[d];
            //~ changed-parameter: x + ACROSS[d] => x += ACROSS[d]
            String ahead = look(lines, nextY, nextX);
            if (!ahead.equals("#") && !ahead.equals(".")) {
            //~ always-true: && => ||
            //~ into-hedges: !ahead.equals("#") && !ahead => !ahead
            //~ string-identity.2: !ahead.equals(".") => ahead != "."
                String rest = explore(lines, nextY, nextX);
                //~ counter-misplaced: String rest => timesCalled++; String rest
                //~ other-neighbour: nextY, nextX => nextY, x
                if (rest.endsWith("C")) {
                    return NAMES[d] + rest;
                    //~ reversed: NAMES[d] + rest => rest.replace("C", "") + NAMES[d] + "C"
                }
                //~ first-failure: } => } else { return "X"; }
            }
        }

        put(lines, y, x, " ");
        //~ crumb-left: " " => "."
        System.out.printf("<- giving up on %d,%d%n", y, x); // trace
        return "X";
    }
}
