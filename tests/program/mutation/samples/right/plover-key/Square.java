public class Square {
  final int row;
  final int col;

  Square(int row, int col) {
    this.row = row;
    this.col = col;
  }

  Square toward(char letter) {
    switch (letter) {
      case 'N':
        return new Square(row - 1, col);
      case 'S':
        return new Square(row + 1, col);
      case 'E':
        return new Square(row, col + 1);
      default:
        return new Square(row, col - 1);
    }
  }
}
