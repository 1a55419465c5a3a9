import java.io.IOException;
import java.util.Scanner;

public class Seeker {
  private Garden garden;
  private int timesCalled;

  public Seeker(Garden g) {
    garden = g;
    timesCalled = 0;
  }

  /* Gives back C on the cup, X for a dead end, or else the directions. */
  public String seek(Spot now) {
    timesCalled = timesCalled + 1;
    //~ counter-misplaced: =>
    System.out.printf("now on row %d, column %d%n", now.row, now.col); // trace
    if (garden.get(now) == 'C') {
    //~ crumb-on-cup: if ( => garden.put(now, '.'); if (
      return "C";
    }
    garden.put(now, '.');
    //~ no-crumb: =>
    //~ crumb-on-cup: =>
    String result = "X";
    for (char way : "NSEW".toCharArray()) {
    //~ other-order: NSEW => NESW
      Spot next = now.toward(way);
      if (result.equals("X") && garden.isOpen(next)) {
      //~ answer-ignored: result.equals("X") && garden => garden
      //~ other-neighbour: isOpen(next) => isOpen(next.toward(way))
        String rest = seek(next);
        if (rest.equals("C")) {
          result = "" + way;
          //~ c-kept: "" + way => way + rest
        } else if (!rest.equals("X")) {
        //~ c-stripped: !rest.equals("X") => rest.endsWith("C")
          result = way + rest;
          //~ reversed: way + rest => rest + way
          //~ rest-dropped: way + rest => "" + way
          //~ called-twice: way + rest => way + seek(next)
        }
      }
    }
    if (result.equals("X")) {
    //~ crumb-lifted-on-success: =>
      garden.put(now, ' ');
      //~ crumb-left: =>
      //~ counter-misplaced: ' '); => ' '); timesCalled = timesCalled + 1;
    }
    //~ crumb-lifted-on-success: =>
    return result;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    System.out.println("Which maze should Harry try?");
    String fileName = in.nextLine().trim();
    try {
      Garden garden = new Garden(fileName);
      System.out.print(garden);
      Seeker seeker = new Seeker(garden);
      String directions = seeker.seek(garden.findHarry());
      if (directions.equals("X")) {
        System.out.println("Sorry, there is no path to the cup.");
      } else {
        System.out.println("Follow " + directions + " to win in " + directions.length() + " moves.");
      }
      System.out.println("seek was called " + seeker.timesCalled + " times.");
      System.out.print(garden);
    } catch (IOException e) {
      System.out.println("I could not read " + fileName);
    }
  }
}
