public enum Tile {
    HEDGE, GRASS, HARRY, CUP, CRUMB
}
