class Solution {
    public int countPonds(char[][] field) {
        int ponds = 0;
        for (int r = 0; r < field.length; r++) {
            for (int c = 0; c < field[r].length; c++) {
                if (field[r][c] == '~' && !drains(field, r, c)) ponds++;
            }
        }
        return ponds;
    }

    private boolean drains(char[][] field, int r, int c) {
        if (r < 0 || c < 0 || r == field.length || c == field[r].length) return true;
        if (field[r][c] != '~') return false;
        field[r][c] = '.';
        boolean drains = false;
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) drains |= drains(field, r + dr, c + dc);
        }
        return drains;
    }
}
