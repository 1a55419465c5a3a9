import java.io.FileNotFoundException;
import java.util.Scanner;

public class ThirdTask {
  private static int callCount = 0;

  public static void main(String[] args) throws FileNotFoundException {
    System.out.print("Maze file: ");
    Scanner console = new Scanner(System.in);
    Labyrinth lab = new Labyrinth(console.nextLine().trim());
    System.out.print(lab);
    String found = search(lab, lab.getStart());
    //~ counter-by-value: getStart()) => getStart(), callCount)
    if (found.equals("X")) {
      System.out.println("Sorry, there is no way to the cup.");
    } else {
      String route = found.replace("C", "");
      //~ c-kept: found.replace("C", "") => found
      System.out.println("Path: " + route);
      System.out.println("Length: " + route.length());
    }
    System.out.println("Recursive calls: " + callCount);
    System.out.print(lab);
  }

  private static String search(Labyrinth lab, Square here) {
  //~ counter-by-value: Square here => Square here, int callCount
    callCount++;
    System.out.printf("Harry steps onto (%d, %d)%n", here.row, here.col); // trace
    if (lab.look(here) == 'C') {
      return "C";
    }
    lab.put(here, '.');
    //~ no-crumb: =>
    String outcome = "X";
    for (char letter : "NSEW".toCharArray()) {
    //~ other-order: NSEW => NSWE
      Square next = here.toward(letter);
      if (outcome.equals("X") && lab.isFree(next)) {
      //~ answer-ignored: outcome.equals("X") && lab => lab
        String rest = search(lab, next);
        //~ counter-by-value: next) => next, callCount)
        if (!rest.equals("X")) {
        //~ first-failure: =>
          outcome = letter + rest;
          //~ reversed: letter + rest => rest + letter
          //~ rest-dropped: letter + rest => "" + letter
          //~ called-twice: + rest => + search(lab, next)
          //~ first-failure: outcome = => return
        }
        //~ first-failure: =>
      }
    }
    if (outcome.equals("X")) {
    //~ crumb-lifted-on-success: =>
      lab.put(here, ' ');
      //~ crumb-left: =>
    }
    //~ crumb-lifted-on-success: =>
    return outcome;
  }
}
