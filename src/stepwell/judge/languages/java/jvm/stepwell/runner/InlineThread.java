package stepwell.runner;

/** Stands in for a Thread that is made only for its stack. The one stack is already large. */
public class InlineThread implements Runnable {
    private final Runnable task;

    public InlineThread(ThreadGroup group, Runnable task, String name, long stackBytes) {
        this.task = task;
    }

    @Override
    public void run() {
        if (task != null) {
            task.run();
        }
    }

    public void start() {
        run();
    }

    /** Its work was done by the time that `start` returned. */
    public final void join() {}
}
