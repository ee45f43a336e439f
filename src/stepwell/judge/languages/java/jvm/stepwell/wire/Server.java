package stepwell.wire;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** Answers the app's jobs, each a length and then JSON. It ends when the app does, even mid-job. */
public abstract class Server implements Runnable {
    private final BlockingQueue<byte[]> jobs = new LinkedBlockingQueue<>();

    protected abstract Object answer(Map<?, ?> job) throws Exception;

    protected final void serve(long stackBytes) {
        DataInputStream requests = new DataInputStream(System.in);
        try {
            new Thread(null, this, "main", stackBytes).start();
            while (true) {
                jobs.add(requests.readNBytes(requests.readInt()));
            }
        } catch (IOException closed) {
            Runtime.getRuntime().halt(0);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    @Override
    public final void run() {
        var errors = System.err;
        var replies = new DataOutputStream(new FileOutputStream(FileDescriptor.out));
        try {
            for (Object reply = Map.of(); ; reply = answer(nextJob())) {
                String text = Json.write(new StringBuilder(), reply).toString();
                replies.writeInt(text.length());
                replies.write(text.getBytes(StandardCharsets.ISO_8859_1));
            }
        } catch (Throwable failure) {
            failure.printStackTrace(errors);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private Map<?, ?> nextJob() throws InterruptedException {
        return (Map<?, ?>) Json.parse(new String(jobs.take(), StandardCharsets.ISO_8859_1));
    }
}
