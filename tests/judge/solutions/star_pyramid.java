import java.util.*;

class Pyramid {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        int rows = in.nextInt();
        for (int row = 1; row <= rows; row++) {
            for (int i = 0; i < rows - row; i++) System.out.print(" ");
            for (int i = 0; i < 2 * row - 1; i++) System.out.print("*");
            System.out.println();
        }
    }
}
