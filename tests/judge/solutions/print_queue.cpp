struct PrintQueue {
    int capacity;
    queue<int> jobs;

    PrintQueue(int capacity) : capacity(capacity) {}

    bool add(int job) {
        if (jobs.size() >= capacity) return false;
        jobs.push(job);
        return true;
    }

    optional<int> printNext() {
        if (jobs.empty()) return {};
        int job = jobs.front();
        jobs.pop();
        return job;
    }
};
