import java.util.Scanner;

public class RunTournament {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("What maze file do you want to use? ");
        String filename = keyboard.nextLine();
        Maze maze = new Maze(filename);
        maze.printMaze();
        maze.directionalSolve();
        maze.printMaze();
    }
}
