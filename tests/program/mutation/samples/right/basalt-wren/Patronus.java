import java.io.IOException;
import java.util.Scanner;

public class Patronus {
    private Garden garden;
    private int callCount = 0;
    private int stepCount = 0;

    public Patronus(Garden g) {
        garden = g;
    }

    public String seek(Spot here) {
        callCount += 1;
        System.out.println("Patronus reaches " + here); // trace
        if (garden.get(here) == Tile.CUP) {
            return "C";
        }
        garden.set(here, Tile.CRUMB);
        //~ no-start-crumb: garden.set => if (garden.get(here) != Tile.HARRY) garden.set
        stepCount++;

        for (char heading : "NSEW".toCharArray()) {
        //~ other-order: "NSEW" => "NSWE"
            Spot there = here.toward(heading);
            if (garden.blocked(there)) {
                continue;
            }
            String found = seek(there);
            if (found.equals("C")) {
                return "" + heading;
                //~ c-kept: "" + heading => heading + found
            } else if (!found.equals("X")) {
            //~ c-stripped: !found.equals("X") => found.contains("C")
                return heading + found;
                //~ reversed: heading + found => found + heading
                //~ rest-dropped: heading + found => "" + heading
                //~ called-twice: + found => + seek(there)
                //~ crumb-lifted-on-success: return => garden.set(here, Tile.GRASS); return
            }
        }

        stepCount--;
        //~ length-leaks: =>
        garden.set(here, Tile.GRASS);
        //~ crumb-left: =>
        System.out.println("Patronus retreats from " + here); // trace
        return "X";
    }

    public static void main(String[] args) throws IOException {
        System.out.println("Maze to load?");
        Garden garden = new Garden(new Scanner(System.in).nextLine());
        System.out.print(garden);

        Patronus stag = new Patronus(garden);
        String way = stag.seek(garden.getHarry());
        if (way.equals("X")) {
            System.out.println("No route: the cup cannot be reached.");
        } else {
            System.out.println("Found the cup in " + stag.stepCount + " steps: " + way);
        }
        System.out.println("That needed " + stag.callCount + " calls.");
        System.out.print(garden);
    }
}
