class Solution {
public:
    bool drains(vector<vector<char>>& field, int r, int c) {
        if (r < 0 || c < 0 || r >= field.size() || c >= field[0].size()) return true;
        if (field[r][c] != '~') return false;
        field[r][c] = '.';
        bool reachesEdge = false;
        for (int dr = -1; dr <= 1; dr++)
            for (int dc = -1; dc <= 1; dc++) reachesEdge |= drains(field, r + dr, c + dc);
        return reachesEdge;
    }

    int countPonds(vector<vector<char>>& field) {
        int ponds = 0;
        for (int r = 0; r < field.size(); r++)
            for (int c = 0; c < field[r].size(); c++)
                if (field[r][c] == '~' && !drains(field, r, c)) ponds++;
        return ponds;
    }
};
