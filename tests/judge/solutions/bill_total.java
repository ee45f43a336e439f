import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        in.nextToken();
        long total = 0;
        for (int left = (int) in.nval; left > 0; left--) {
            in.nextToken();
            total += (long) in.nval;
        }
        out.println(total);
        out.close();
    }
}
