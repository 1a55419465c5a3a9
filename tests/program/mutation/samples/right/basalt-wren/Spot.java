public class Spot {
    public int row;
    public int col;

    public Spot(int row, int col) {
        this.row = row;
        this.col = col;
        //~ hidden-field.2: this.col => col
    }

    public Spot toward(char heading) {
        switch (heading) {
            case 'N':
                return new Spot(row - 1, col);
            case 'S':
                return new Spot(row + 1, col);
                //~ changed-parameter: row + 1 => ++row
            case 'E':
                return new Spot(row, col + 1);
            default:
                return new Spot(row, col - 1);
        }
    }

    public String toString() {
        return "(" + row + ", " + col + ")";
    }
}
