import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws Exception {
        String line = new BufferedReader(new InputStreamReader(System.in)).readLine().trim();
        System.out.println(line.isEmpty() ? 0 : line.split("\\s+").length);
    }
}
