import java.io.FileNotFoundException;
import java.util.Scanner;

public class Tournament {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("Which maze file? ");
        String name = keyboard.nextLine().trim();
        System.out.println();

        HedgeMaze maze = new HedgeMaze();
        try {
            maze.load(name);
            //~ never-opened: maze.load(name); => new HedgeMaze().load(name);
        } catch (FileNotFoundException e) {
            System.out.println("I could not open " + name);
            return;
        }
        maze.show();

        String answer = maze.findRoute();
        if (answer.equals("X")) {
            System.out.println("There is no route to the cup.");
        } else {
            String route = answer.substring(0, answer.length() - 1);
            //~ c-kept: answer.substring(0, answer.length() - 1) => answer
            System.out.println("Harry should walk " + route + " which takes " + route.length() + " steps.");
        }
        System.out.println("The search made " + maze.getCalls() + " calls.");
        maze.show();
    }
}
