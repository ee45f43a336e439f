public static String squash_runs(String row) {
    StringBuilder squashed = new StringBuilder();
    for (int start = 0, end = 0; start < row.length(); start = end) {
        while (end < row.length() && row.charAt(end) == row.charAt(start)) end++;
        if (end - start > 1) squashed.append(end - start);
        squashed.append(row.charAt(start));
    }
    return squashed.toString();
}
