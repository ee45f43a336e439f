static Integer best_stretch(int[] profits) {
    if (profits.length == 0) return null;
    int best = profits[0], endingHere = 0;
    for (int profit : profits) {
        endingHere = Math.max(profit, endingHere + profit);
        best = Math.max(best, endingHere);
    }
    return best;
}
