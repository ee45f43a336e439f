class Solution {
    public int[] moduleOrder(int count, int[][] rules) {
        List<Integer>[] unlocks = new List[count];
        Arrays.setAll(unlocks, module -> new ArrayList<>());
        int[] waiting = new int[count];
        for (int[] rule : rules) {
            unlocks[rule[0]].add(rule[1]);
            waiting[rule[1]]++;
        }
        int[] order = new int[count];
        int ready = 0;
        for (int module = 0; module < count; module++) {
            if (waiting[module] == 0) order[ready++] = module;
        }
        for (int done = 0; done < ready; done++) {
            for (int next : unlocks[order[done]]) {
                if (--waiting[next] == 0) order[ready++] = next;
            }
        }
        return ready == count ? order : null;
    }
}
